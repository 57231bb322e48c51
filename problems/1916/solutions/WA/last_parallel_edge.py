# Of several buses between two cities, the last is kept instead of the cheapest.
import heapq
import sys

input = sys.stdin.readline
n = int(input())
graph = [{} for _ in range(n + 1)]
for _ in range(int(input())):
    u, v, cost = map(int, input().split())
    graph[u][v] = cost
start, goal = map(int, input().split())

best = {}
heap = [(0, start)]
while heap:
    spent, city = heapq.heappop(heap)
    if city not in best:
        best[city] = spent
        for near, cost in graph[city].items():
            heapq.heappush(heap, (spent + cost, near))
print(best[goal])
