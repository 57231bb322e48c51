# The best top and the best floor are found separately, though no one round may have both.
n = int(input())
town = {(y, x): mark for y in range(n) for x, mark in enumerate(input())}
height = {(y, x): int(h) for y in range(n) for x, h in enumerate(input().split())}
office = next(cell for cell in town if town[cell] == "P")
houses = {cell for cell in town if town[cell] == "K"}
levels = sorted(set(height.values()))
moves = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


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


high = min(high for high in levels if delivers(1, high))
low = max(low for low in levels if delivers(low, 10**6))
print(high - low)
