from itertools import permutations


def solve(m: int, numbers: list[int]) -> list[tuple[int, ...]]:
    return list(permutations(sorted(numbers), m))
