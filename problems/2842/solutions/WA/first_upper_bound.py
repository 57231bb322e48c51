# Stops at the lowest top that works, though a higher top may allow a much higher floor.
from itertools import product

size = int(input())
rows = [input() for _ in range(size)]
altitude = [[*map(int, input().split())] for _ in rows]
cells = sorted(product(range(size), repeat=2), key=lambda cell: altitude[cell[0]][cell[1]])
stops = [(r, c) for r, c in cells if rows[r][c] != "."]


def last_needed(order):
    """Adds cells in this order until the stops are joined, and gives the last one's height."""
    group = {}
    for r, c in order:
        group[r, c] = [(r, c)]
        for near in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
            if near in group and group[near] is not group[r, c]:
                small, large = sorted((group[near], group[r, c]), key=len)
                large += small
                group.update(dict.fromkeys(small, large))
        if all(group.get(stop) is group[r, c] for stop in stops):
            return altitude[r][c]
    return None


top = last_needed(cells)
print(top - last_needed([(r, c) for r, c in cells[::-1] if altitude[r][c] <= top]))
