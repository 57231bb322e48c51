def solve(n: int) -> list[int]:
    return list(range(1, n + 1))
