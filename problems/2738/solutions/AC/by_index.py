n, m = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(2 * n)]
for y in range(n):
    print(*(rows[y][x] + rows[n + y][x] for x in range(m)))
