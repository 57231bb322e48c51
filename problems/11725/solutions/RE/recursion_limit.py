# Recurses once a level without raising Python's recursion limit.
n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
parent = [0] * (n + 1)


def visit(node):
    for child in near[node]:
        if child != parent[node]:
            parent[child] = node
            visit(child)


visit(1)
print("\n".join(map(str, parent[2:])))
