"""Joins placements of the board's two halves: plain backtracking is too slow in Python."""

from collections import defaultdict
from functools import cache


def _placements(n: int, rows: range) -> dict[int, list[int]]:
    """Each way to fill `rows`, as a mask of its diagonals, grouped by the mask of its columns."""
    boards = {0: [0]}
    for r in rows:
        longer: dict[int, list[int]] = defaultdict(list)
        for columns, taken in boards.items():
            for c in range(n):
                if not columns >> c & 1:
                    queen = 1 << (r + c) | 1 << (3 * n + r - c)
                    longer[columns | 1 << c] += [each | queen for each in taken if not each & queen]
        boards = longer
    return boards


def _peaceful_pairs(tops: list[int], bottoms: list[int]) -> int:
    # With the bottoms side by side in one integer, a top meets all of them in one step. Adding
    # 63 ones to a 64-bit field carries into its highest bit exactly if a diagonal is shared.
    packed = int.from_bytes(b"".join(bottom.to_bytes(8) for bottom in bottoms))
    ones = int.from_bytes((1).to_bytes(8) * len(bottoms))
    highest = ones << 63
    rest = highest - ones
    clashes = sum((((top * ones & packed) + rest) & highest).bit_count() for top in tops)
    return len(tops) * len(bottoms) - clashes


@cache
def solve(n: int) -> int:
    tops, bottoms = _placements(n, range(n // 2)), _placements(n, range(n // 2, n))
    total = 0
    for columns, taken in tops.items():
        # A set of columns and its mirror image give the same count.
        mirror = int(f"{columns:0{n}b}"[::-1], 2)
        if columns <= mirror:
            pairs = _peaceful_pairs(taken, bottoms[(1 << n) - 1 - columns])
            total += pairs if columns == mirror else 2 * pairs
    return total
