def solve(a: int, b: int) -> list[int]:
    return [a * (b % 10), a * (b // 10 % 10), a * (b // 100), a * b]
