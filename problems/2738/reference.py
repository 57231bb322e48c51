from operator import add


def solve(a: list[list[int]], b: list[list[int]]) -> list[list[int]]:
    return [list(map(add, *rows)) for rows in zip(a, b, strict=True)]
