from reference.grids import find
from reference.windows import narrowest_window


def solve(town: list[str], heights: list[list[int]]) -> int:
    return narrowest_window(heights, find(town, "P") + find(town, "K"), diagonal=True)
