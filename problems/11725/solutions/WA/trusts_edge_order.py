# Assumes that one end of each edge is already joined to the root when the edge is read.
n = int(input())
parent = [0, 1] + [0] * (n - 1)
for _ in range(n - 1):
    u, v = map(int, input().split())
    if parent[u]:
        parent[v] = u
    else:
        parent[u] = v
print(*parent[2:], sep="\n")
