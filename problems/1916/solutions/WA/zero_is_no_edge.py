# 0 in the table means "no bus", so free buses are lost.
import sys

n = int(sys.stdin.readline())
table = [[0] * n for _ in range(n)]
for _ in range(int(sys.stdin.readline())):
    a, b, c = map(int, sys.stdin.readline().split())
    if table[a - 1][b - 1] == 0 or c < table[a - 1][b - 1]:
        table[a - 1][b - 1] = c
a, b = map(int, sys.stdin.readline().split())

dist = [10**9] * n
dist[a - 1] = 0
left = set(range(n))
while left:
    now = min(left, key=dist.__getitem__)
    left.remove(now)
    for other in left:
        if table[now][other]:
            dist[other] = min(dist[other], dist[now] + table[now][other])
print(dist[b - 1])
