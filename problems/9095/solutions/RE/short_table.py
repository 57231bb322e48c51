# Sizes the table by n, then fills in three entries even when n is 1 or 2.
for _ in range(int(input())):
    n = int(input())
    ways = [0] * (n + 1)
    ways[1], ways[2], ways[3] = 1, 2, 4
    for i in range(4, n + 1):
        ways[i] = ways[i - 1] + ways[i - 2] + ways[i - 3]
    print(ways[n])
