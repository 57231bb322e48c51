n, m = map(int, input().split())
steps = [list(map(int, input().split())) for _ in range(m)][::-1]
print(*(next((k for i, j, k in steps if i <= basket <= j), 0) for basket in range(1, n + 1)))
