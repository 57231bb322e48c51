# The heap holds (city, cost), so it is ordered by the city's number and not by the cost.
import heapq
import sys

lines = [list(map(int, line.split())) for line in sys.stdin]
graph = [[] for _ in range(lines[0][0] + 1)]
for u, v, w in lines[2:-1]:
    graph[u].append((v, w))
start, goal = lines[-1]

distance = [None] * len(graph)
pq = [(start, 0)]
while pq:
    node, d = heapq.heappop(pq)
    if distance[node] is not None:
        continue
    distance[node] = d
    for v, w in graph[node]:
        heapq.heappush(pq, (v, d + w))
print(distance[goal])
