# Keeps one weight for each pair of vertices: the last one read, not the least.
import heapq
import sys

n, e = map(int, sys.stdin.readline().split())
heap = [(0, int(sys.stdin.readline()))]
out = [{} for _ in range(n + 1)]
for _ in range(e):
    u, v, w = map(int, sys.stdin.readline().split())
    out[u][v] = w
distance = {}
while heap:
    d, u = heapq.heappop(heap)
    if u not in distance:
        distance[u] = d
        for v, w in out[u].items():
            heapq.heappush(heap, (d + w, v))
print("\n".join(str(distance.get(v, "INF")) for v in range(1, n + 1)))
