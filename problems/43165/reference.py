from collections import Counter


def solve(numbers: list[int], target: int) -> int:
    # Choosing the numbers that get a minus takes twice their sum off the total.
    ways = Counter({sum(numbers): 1})
    for number in numbers:
        ways.update({total - 2 * number: count for total, count in ways.items()})
    return ways[target]
