n = int(input())
score = [0, 0, 0] + [int(input()) for _ in range(n)]
best = [0] * (n + 3)
for i in range(3, n + 3):
    best[i] = score[i] + max(best[i - 2], best[i - 3] + score[i - 1])
print(best[-1])
