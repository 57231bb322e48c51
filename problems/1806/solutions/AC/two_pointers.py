n, s = map(int, input().split())
numbers = list(map(int, input().split()))
best, total, left = n + 1, 0, 0
for right in range(n):
    total += numbers[right]
    while total >= s:
        best = min(best, right - left + 1)
        total -= numbers[left]
        left += 1
print(best if best <= n else 0)
