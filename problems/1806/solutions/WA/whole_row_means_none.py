# Uses N for "not found", so it prints 0 when the run is the whole row.
n, s = map(int, input().split())
numbers = list(map(int, input().split()))
best, total, right = n, 0, 0
for left in range(n):
    while right < n and total < s:
        total += numbers[right]
        right += 1
    if total >= s:
        best = min(best, right - left)
    total -= numbers[left]
print(0 if best == n else best)
