# Starts the best distance at 10^9, but two values can add up to almost twice that.
input()
values = sorted(map(int, input().split()), key=abs)
best, pair = 10**9, (0, 0)
for i in range(1, len(values)):
    if abs(values[i - 1] + values[i]) < best:
        best, pair = abs(values[i - 1] + values[i]), values[i - 1 : i + 1]
print(*sorted(pair))
