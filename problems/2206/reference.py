from itertools import chain
from math import inf
from operator import add

from reference.grids import steps


def solve(n: int, m: int, maze: list[str]) -> float:
    # Walks from the two corners meet in some cell, which may be a wall.
    out, back = (chain(*steps(maze, [corner], floor="0")) for corner in ((0, 0), (n - 1, m - 1)))
    moves: float = min(map(add, out, back))
    return moves + 1 if moves < inf else -1
