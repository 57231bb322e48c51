def solve(pairs: list[tuple[int, int]]) -> list[int]:
    return [a + b for a, b in pairs]
