# Starts the search at 0, and tries that length when the answer is 1.
k, n = map(int, input().split())
cables = [int(input()) for _ in range(k)]
low, high = 0, max(cables)
while low <= high:
    length = (low + high) // 2
    enough = sum(cable // length for cable in cables) >= n
    low, high = (length + 1, high) if enough else (low, length - 1)
print(high)
