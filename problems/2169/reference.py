from itertools import accumulate


def solve(grid: list[list[int]]) -> int:
    best = list(accumulate(grid[0]))
    for row in grid[1:]:
        rightwards, leftwards = _sweep(best, row), _sweep(best[::-1], row[::-1])
        best = list(map(max, rightwards, reversed(leftwards)))
    return best[-1]


def _sweep(above: list[int], row: list[int]) -> list[int]:
    """The best total at each cell for a rover that comes from above or from the cell before."""
    totals, total = [], above[0]
    for from_above, value in zip(above, row, strict=True):
        total = max(total, from_above) + value
        totals.append(total)
    return totals
