from itertools import pairwise, permutations

input()
orders = permutations(map(int, input().split()))
print(max(sum(abs(a - b) for a, b in pairwise(order)) for order in orders))
