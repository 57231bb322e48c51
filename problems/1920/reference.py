def solve(numbers: list[int], queries: list[int]) -> list[int]:
    present = set(numbers)
    return [int(query in present) for query in queries]
