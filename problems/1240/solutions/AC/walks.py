n, m = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, length = map(int, input().split())
    near[u].append((v, length))
    near[v].append((u, length))
for _ in range(m):
    a, b = map(int, input().split())
    stack = [(a, 0, 0)]
    while stack[-1][0] != b:
        node, before, far = stack.pop()
        stack += [(other, node, far + length) for other, length in near[node] if other != before]
    print(stack[-1][2])
