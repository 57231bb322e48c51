n, m = map(int, input().split())
rows = [[]]
for _ in range(m):
    rows = [[*row, x] for row in rows for x in range(1, n + 1) if x not in row]
for row in rows:
    print(*row)
