def solve(x: int, numbers: list[int]) -> list[list[int]]:
    return [[number for number in numbers if number < x]]


def valid(x: int, numbers: list[int]) -> bool:
    """Some number is less than x."""
    return min(numbers) < x
