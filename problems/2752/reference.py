def solve(numbers: list[int]) -> list[list[int]]:
    return [sorted(numbers)]
