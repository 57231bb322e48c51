import sys

n, *ends = map(int, sys.stdin.read().split())
degree = [0] * (n + 1)
others = [0] * (n + 1)  # the sum of a node's neighbours: for a leaf, its parent
for u, v in zip(ends[::2], ends[1::2], strict=True):
    degree[u] += 1
    degree[v] += 1
    others[u] += v
    others[v] += u
for node in range(2, n + 1):
    while node != 1 and degree[node] == 1:
        parent = others[node]
        degree[node] = 0
        degree[parent] -= 1
        others[parent] -= node
        node = parent
print("\n".join(map(str, others[2:])))
