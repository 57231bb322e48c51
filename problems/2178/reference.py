from math import inf

from reference.grids import steps


def solve(maze: list[str]) -> float:
    return steps(maze, [(0, 0)], floor="1")[-1][-1] + 1


def valid(maze: list[str]) -> bool:
    """There must be a route from the top left to the bottom right."""
    return solve(maze) < inf
