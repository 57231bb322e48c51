from reference.graphs import adjacency, hops


def solve(n: int, links: list[tuple[int, int]]) -> int:
    return len(hops(1, adjacency(n, links).__getitem__)) - 1
