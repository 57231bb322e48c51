from reference.graphs import adjacency, hops


def solve(n: int, edge: list[tuple[int, int]]) -> int:
    distances = list(hops(1, adjacency(n, edge).__getitem__).values())
    return distances.count(distances[-1])
