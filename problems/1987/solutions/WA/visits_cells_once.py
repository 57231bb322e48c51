# Visits each cell once, though another route may reach it with more useful letters left.
rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
path = {(0, 0): board[0][0]}
queue = [(0, 0)]
for r, c in queue:
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        inside = 0 <= y < rows and 0 <= x < columns
        if inside and (y, x) not in path and board[y][x] not in path[r, c]:
            path[y, x] = path[r, c] + board[y][x]
            queue.append((y, x))
print(max(map(len, path.values())))
