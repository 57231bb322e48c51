import heapq
import sys

input = sys.stdin.readline
n = int(input())
m = int(input())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, cost = map(int, input().split())
    graph[u].append((v, cost))
start, goal = map(int, input().split())

done = [False] * (n + 1)
heap = [(0, start)]
while True:
    spent, city = heapq.heappop(heap)
    if city == goal:
        print(spent)
        break
    if not done[city]:
        done[city] = True
        for near, cost in graph[city]:
            if not done[near]:
                heapq.heappush(heap, (spent + cost, near))
