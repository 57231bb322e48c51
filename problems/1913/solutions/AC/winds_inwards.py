n, wanted = int(input()), int(input())
table = [[0] * n for _ in range(n)]
y, x, dy, dx = 0, 0, 1, 0
for number in range(n * n, 0, -1):
    table[y][x] = number
    if number == wanted:
        place = y + 1, x + 1
    if not (0 <= y + dy < n and 0 <= x + dx < n) or table[y + dy][x + dx]:
        dy, dx = -dx, dy
    y, x = y + dy, x + dx
for row in [*table, place]:
    print(" ".join(map(str, row)))
