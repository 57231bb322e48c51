# Keeps the vertices as strings, so 10 comes before 2.
import sys
from collections import defaultdict

sys.setrecursionlimit(10000)
_, m, start = input().split()
near = defaultdict(set)
for _ in range(int(m)):
    u, v = input().split()
    near[u].add(v)
    near[v].add(u)


def dfs(u, order):
    order[u] = True
    for v in sorted(near[u]):
        if v not in order:
            dfs(v, order)
    return order


print(*dfs(start, {}))
queue = [start]
for u in queue:
    queue += sorted(near[u].difference(queue))
print(*queue)
