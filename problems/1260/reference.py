from reference.graphs import adjacency, depth_first, hops


def solve(n: int, start: int, edges: list[tuple[int, int]]) -> list[list[int]]:
    neighbours = adjacency(n, edges).__getitem__
    return [depth_first(start, neighbours), list(hops(start, neighbours))]
