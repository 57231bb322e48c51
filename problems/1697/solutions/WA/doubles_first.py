# Doubles while that gets closer and then walks, though a step before doubling is worth more.
n, k = map(int, input().split())
seconds = 0
while abs(2 * n - k) < abs(n - k) or n == 0 < k:
    n = max(1, 2 * n)
    seconds += 1
print(seconds + abs(n - k))
