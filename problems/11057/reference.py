from math import comb


def solve(n: int) -> int:
    return comb(n + 9, 9) % 10_007
