"""The narrowest range of heights within which given cells of a grid are connected."""

from collections import defaultdict
from collections.abc import Sequence


def narrowest_window(
    heights: Sequence[Sequence[int]], stops: Sequence[tuple[int, int]], diagonal: bool = False
) -> int:
    """The least (highest - lowest) over walks that visit every (row, column) in `stops`."""
    # A set of cells is the bits of one integer. A spare column keeps rows from wrapping around.
    width = len(heights[0]) + 1
    cells_at: defaultdict[int, int] = defaultdict(int)
    for r, row in enumerate(heights):
        for c, height in enumerate(row):
            cells_at[height] |= 1 << (r * width + c)
    wanted = sum({1 << (r * width + c) for r, c in stops})
    start = wanted & -wanted

    def flood(reached: int, allowed: int) -> int:
        while True:
            sideways = reached | reached << 1 | reached >> 1
            upright = sideways if diagonal else reached
            grown = (sideways | upright << width | upright >> width) & allowed
            if grown == reached:
                return reached
            reached = grown

    levels = sorted(cells_at)
    best = levels[-1] - levels[0]
    allowed = reached = low = 0
    for high in levels:
        allowed |= cells_at[high]
        while allowed & wanted == wanted:
            reached = flood(reached | start, allowed)
            if reached & wanted != wanted:
                break
            best = min(best, high - levels[low])
            allowed ^= cells_at[levels[low]]
            if reached & cells_at[levels[low]]:
                reached = 0
            low += 1
    return best
