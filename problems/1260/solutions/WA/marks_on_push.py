# Marks vertices as they go on the stack, which is not the order of a depth-first search.
n, m, start = map(int, input().split())
near = [set() for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    near[u].add(v)
    near[v].add(u)
for depth_first in (True, False):
    seen, waiting, order = {start}, [start], []
    while waiting:
        order.append(waiting.pop(-1 if depth_first else 0))
        waiting += sorted(near[order[-1]] - seen, reverse=depth_first)
        seen |= near[order[-1]]
    print(*order)
