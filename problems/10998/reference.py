def solve(a: int, b: int) -> int:
    return a * b
