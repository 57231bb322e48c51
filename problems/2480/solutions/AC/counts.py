dice = list(map(int, input().split()))
times, x = max((dice.count(face), face) for face in dice)
print({1: 100 * x, 2: 1000 + 100 * x, 3: 10000 + 1000 * x}[times])
