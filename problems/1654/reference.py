from bisect import bisect_left


def solve(n: int, cables: list[int]) -> int:
    def too_long(length: int) -> bool:
        return sum(cable // length for cable in cables) < n

    # The lengths that work are 1, 2, ... so their number is also the greatest of them.
    return bisect_left(range(1, max(cables) + 1), True, key=too_long)


def valid(n: int, cables: list[int]) -> bool:
    """The lengths must add up to at least N."""
    return sum(cables) >= n
