# Fills in the first three stairs without checking that they exist.
n = int(input())
s = [int(input()) for _ in range(n)]
best = [s[0], s[0] + s[1], max(s[0], s[1]) + s[2]]
for i in range(3, n):
    best.append(s[i] + max(best[i - 2], best[i - 3] + s[i - 1]))
print(best[n - 1])
