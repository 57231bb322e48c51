# Counts union-find parents without a last find, so members deeper in the tree are missed.
n = int(input())
parent = list(range(n + 1))


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


for _ in range(int(input())):
    low, high = sorted(find(int(word)) for word in input().split())
    parent[high] = low
print(parent.count(1) - 1)
