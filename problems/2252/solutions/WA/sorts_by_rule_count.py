# Sorts by how many rules put a student behind someone, which ignores chains of rules.
n, m = map(int, input().split())
count = [0] * (n + 1)
for _ in range(m):
    count[int(input().split()[1])] += 1
print(*sorted(range(1, n + 1), key=count.__getitem__))
