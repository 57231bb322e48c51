from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
length = {(0, 0): 1}
queue = deque(length)
while queue:
    r, c = queue.popleft()
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in length:
            length[y, x] = length[r, c] + 1
            queue.append((y, x))
print(length[n - 1, m - 1])
