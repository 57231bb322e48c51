from functools import cache


def solve(n: int, k: int) -> int:
    @cache
    def seconds(goal: int) -> int:
        if goal <= n + 1:
            return abs(goal - n)
        if goal % 2:
            return 1 + min(seconds(goal - 1), seconds(goal + 1))
        # Two steps after a doubling cost more than one step before it.
        return min(goal - n, 1 + seconds(goal // 2))

    return seconds(k)
