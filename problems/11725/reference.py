from reference.graphs import adjacency, hops


def solve(n: int, edges: list[tuple[int, int]]) -> list[int]:
    neighbours = adjacency(n, edges)
    depth = hops(1, neighbours.__getitem__)
    return [min(near, key=depth.__getitem__) for near in neighbours[2:]]
