n = int(input())
values = list(map(int, input().split()))
left, right = 0, n - 1
best = values[left], values[right]
while left < right:
    total = values[left] + values[right]
    if abs(total) < abs(sum(best)):
        best = values[left], values[right]
    if total < 0:
        left += 1
    else:
        right -= 1
print(*best)
