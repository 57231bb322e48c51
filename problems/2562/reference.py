def solve(numbers: list[int]) -> list[int]:
    return [max(numbers), numbers.index(max(numbers)) + 1]
