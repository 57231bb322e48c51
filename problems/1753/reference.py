from math import inf

from reference.paths import dijkstra


def solve(n: int, start: int, edges: list[tuple[int, int, int]]) -> list[float | str]:
    return [cost if cost < inf else "INF" for cost in dijkstra(n, edges, start)[1:]]
