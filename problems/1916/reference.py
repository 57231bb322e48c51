from math import inf

from reference.paths import dijkstra

Edges = list[tuple[int, int, int]]


def solve(n: int, edges: Edges, start: int, goal: int) -> float:
    return dijkstra(n, edges, start)[goal]


def valid(n: int, edges: Edges, start: int, goal: int) -> bool:
    """The goal must be reachable from the start."""
    return solve(n, edges, start, goal) < inf
