# Spreads from each ripe tomato in turn, instead of from all of them at once.
from collections import deque

m, n = map(int, input().split())
day = [list(map(int, input().split())) for _ in range(n)]
for source in [(r, c) for r in range(n) for c in range(m) if day[r][c] == 1]:
    queue = deque([source])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and day[y][x] == 0:
                day[y][x] = day[r][c] + 1
                queue.append((y, x))
print(-1 if any(0 in row for row in day) else max(map(max, day)) - 1)
