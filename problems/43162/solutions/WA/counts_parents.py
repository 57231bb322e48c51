# Counts the different parents instead of the different roots.
def solution(n, computers):
    parent = list(range(n))

    def find(x):
        while parent[x] != x:
            x = parent[x]
        return x

    for i in range(n):
        for j in range(i + 1, n):
            if computers[i][j]:
                a, b = sorted((find(i), find(j)))
                parent[b] = a
    return len(set(parent))
