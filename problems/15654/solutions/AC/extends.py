n, m = map(int, input().split())
numbers = sorted(map(int, input().split()))
rows = [[]]
for _ in range(m):
    rows = [[*row, x] for row in rows for x in numbers if x not in row]
for row in rows:
    print(*row)
