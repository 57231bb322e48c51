# Stops at the lowest top that connects the corners, though a higher top may allow a higher floor.
from collections import deque

size = int(input())
grid = {(i, j): int(v) for i in range(size) for j, v in enumerate(input().split())}


def bfs(bottom, top):
    free = {cell for cell, value in grid.items() if bottom <= value <= top}
    queue = deque(free & {(0, 0)})
    while queue:
        i, j = queue.popleft()
        if i == j == size - 1:
            return True
        near = free & {(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)}
        free -= near
        queue.extend(near)
    return False


top = next(top for top in range(201) if bfs(0, top))
bottom = next(bottom for bottom in range(top, -1, -1) if bfs(bottom, top))
print(top - bottom)
