from itertools import permutations

n, m = map(int, input().split())
for row in permutations(sorted(input().split()), m):
    print(*row)
