n, r, c = map(int, input().split())
number = 0
for level in reversed(range(n)):
    half = 2**level
    number += (2 * (r >= half) + (c >= half)) * half * half
    r %= half
    c %= half
print(number)
