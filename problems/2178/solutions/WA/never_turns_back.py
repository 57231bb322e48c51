# Sweeps the rows from top to bottom, so it misses routes that go up or left.
n, m = map(int, input().split())
length = [0] + [10**9] * (m - 1)
for _ in range(n):
    for c, cell in enumerate(input()):
        left = length[c - 1] if c else 10**9
        length[c] = min(length[c], left) + 1 if cell == "1" else 10**9
print(length[-1])
