# Counts as for coins, so 1 + 2 and 2 + 1 are one way.
ways = [1] + [0] * 10
for term in (1, 2, 3):
    for total in range(term, 11):
        ways[total] += ways[total - term]
for _ in range(int(input())):
    print(ways[int(input())])
