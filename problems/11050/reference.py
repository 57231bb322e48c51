from math import comb


def solve(n: int, k: int) -> int:
    return comb(n, k)
