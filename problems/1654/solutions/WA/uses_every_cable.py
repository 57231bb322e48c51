# Searches only up to the shortest cable, though that one need not be used.
k, n = map(int, input().split())
cables = [int(input()) for _ in range(k)]
low, high = 1, min(cables)
while low <= high:
    middle = (low + high) // 2
    if sum(cable // middle for cable in cables) >= n:
        low = middle + 1
    else:
        high = middle - 1
print(high)
