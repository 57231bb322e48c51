# Copies only the outer list, so each trial starts from what the last one left behind.
from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
best = 0
for walls in combinations([(r, c) for r, c in cells if lab[r][c] == 0], 3):
    trial = lab[:]
    for r, c in walls:
        trial[r][c] = 1
    queue = [(r, c) for r, c in cells if trial[r][c] == 2]
    for r, c in queue:
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and trial[y][x] == 0:
                trial[y][x] = 2
                queue.append((y, x))
    best = max(best, sum(row.count(0) for row in trial))
print(best)
