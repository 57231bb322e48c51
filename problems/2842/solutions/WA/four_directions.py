# Diagonal steps are left out.
n = int(input())
town = {(y, x): mark for y in range(n) for x, mark in enumerate(input())}
height = {(y, x): int(h) for y in range(n) for x, h in enumerate(input().split())}
office = next(cell for cell in town if town[cell] == "P")
houses = {cell for cell in town if town[cell] == "K"}
levels = sorted(set(height.values()))
moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def delivers(low, high):
    if not low <= height[office] <= high:
        return False
    seen, stack = {office}, [office]
    while stack:
        y, x = stack.pop()
        for dy, dx in moves:
            cell = (y + dy, x + dx)
            if cell not in seen and low <= height.get(cell, 0) <= high:
                seen.add(cell)
                stack.append(cell)
    return houses <= seen


best, left = 10**6, 0
for high in levels:
    while left < len(levels) and delivers(levels[left], high):
        best = min(best, high - levels[left])
        left += 1
print(best)
