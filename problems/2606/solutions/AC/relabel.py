n = int(input())
group = list(range(n + 1))
for _ in range(int(input())):
    a, b = map(int, input().split())
    if group[a] != group[b]:
        group = [group[a] if label == group[b] else label for label in group]
print(group.count(group[1]) - 1)
