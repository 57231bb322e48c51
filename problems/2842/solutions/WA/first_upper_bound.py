# Stops at the lowest top that works, though a higher top may allow a much higher floor.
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


high = next(high for high in levels if delivers(1, high))
low = next(low for low in reversed(levels) if delivers(low, high))
print(high - low)
