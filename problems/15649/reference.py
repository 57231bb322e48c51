from itertools import permutations


def solve(n: int, m: int) -> list[tuple[int, ...]]:
    return list(permutations(range(1, n + 1), m))
