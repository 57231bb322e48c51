from reference.paths import both_ways, dijkstra


def solve(n: int, edges: list[tuple[int, int, int]], pairs: list[tuple[int, int]]) -> list[int]:
    depth = dijkstra(n, both_ways(edges), 1)
    parent = {
        max(u, v, key=depth.__getitem__): min(u, v, key=depth.__getitem__) for u, v, _ in edges
    }

    def common_ancestor(a: int, b: int) -> int:
        while a != b:
            a, b = (parent[a], b) if depth[a] > depth[b] else (a, parent[b])
        return a

    return [int(depth[a] + depth[b] - 2 * depth[common_ancestor(a, b)]) for a, b in pairs]
