import heapq
import sys


def main() -> None:
    read = sys.stdin.readline
    n, m = int(read()), int(read())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, cost = map(int, read().split())
        graph[u].append((v, cost))
    start, goal = map(int, read().split())
    best = [10**18] * (n + 1)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        spent, city = heapq.heappop(heap)
        if spent > best[city]:
            continue
        for other, cost in graph[city]:
            if spent + cost < best[other]:
                best[other] = spent + cost
                heapq.heappush(heap, (spent + cost, other))
    print(best[goal])


main()
