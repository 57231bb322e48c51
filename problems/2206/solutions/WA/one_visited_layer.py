# Visits each cell once, so an early arrival through a wall shuts out one that can still break.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
length = [[-1] * m for _ in range(n)]
length[0][0] = 1
queue = deque([(0, 0, 0)])
while queue:
    r, c, broken = queue.popleft()
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and length[y][x] < 0 and broken + int(grid[y][x]) < 2:
            length[y][x] = length[r][c] + 1
            queue.append((y, x, broken + int(grid[y][x])))
print(length[-1][-1])
