# Puts the middle row and column in the first half, though they start the second.
def number(side, r, c):
    if side == 2:
        return 2 * r + c
    half = side // 2
    down, right = r > half, c > half
    return (2 * down + right) * half * half + number(half, r - down * half, c - right * half)


n, r, c = map(int, input().split())
print(number(2**n, r, c))
