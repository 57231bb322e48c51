from itertools import combinations

from reference.grids import find


def solve(m: int, city: list[list[int]]) -> int:
    houses = find(city, 1)
    by_shop = [[abs(r - y) + abs(c - x) for r, c in houses] for y, x in find(city, 2)]
    return min(sum(map(min, zip(*kept, strict=True))) for kept in combinations(by_shop, m))
