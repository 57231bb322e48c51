n, m = map(int, input().split())
above = [0] + [-(10**9)] * (m - 1)
for _ in range(n):
    row = list(map(int, input().split()))
    left = [a + b for a, b in zip(above, row, strict=True)]
    right = left[:]
    for x in range(1, m):
        left[x] = max(left[x], left[x - 1] + row[x])
        right[-1 - x] = max(right[-1 - x], right[-x] + row[-1 - x])
    above = list(map(max, left, right))
print(above[-1])
