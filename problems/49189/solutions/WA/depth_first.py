# A stack is used instead of a queue, so a node's first distance need not be its least.
def solution(n, edge):
    graph = [[] for _ in range(n + 1)]
    for a, b in edge:
        graph[a].append(b)
        graph[b].append(a)
    depth = {}
    stack = [(1, 0)]
    while stack:
        node, d = stack.pop()
        if node not in depth:
            depth[node] = d
            stack.extend((near, d + 1) for near in graph[node])
    return list(depth.values()).count(max(depth.values()))
