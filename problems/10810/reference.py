def solve(n: int, steps: list[tuple[int, int, int]]) -> list[list[int]]:
    baskets = [0] * n
    for first, last, ball in steps:
        baskets[first - 1 : last] = [ball] * (last - first + 1)
    return [baskets]
