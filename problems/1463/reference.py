from functools import cache


@cache
def solve(n: int) -> int:
    if n <= 3:
        return int(n > 1)
    # It never pays to subtract past a multiple of the next divisor.
    return 1 + min(n % 2 + solve(n // 2), n % 3 + solve(n // 3))
