from math import inf

from reference.grids import find, steps

RIPE, UNRIPE, EMPTY = 1, 0, -1


def solve(crate: list[list[int]]) -> float:
    day = steps(crate, find(crate, RIPE), floor={UNRIPE})
    last = max((day[r][c] for r, c in find(crate, UNRIPE)), default=0)
    return last if last < inf else -1


def valid(crate: list[list[int]]) -> bool:
    """There must be at least one tomato."""
    return any(max(row) != EMPTY for row in crate)
