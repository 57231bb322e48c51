n = int(input())
cells = list(map(int, input().split()))
jumps = [0] * n
for place in range(n - 2, -1, -1):
    jumps[place] = 1 + min(jumps[place + 1 : place + 1 + cells[place]], default=n)
print(jumps[0] if jumps[0] < n else -1)
