from bisect import bisect_left
from itertools import accumulate


def solve(n: int, s: int, numbers: list[int]) -> int:
    sums = [0, *accumulate(numbers)]
    ends = (bisect_left(sums, before + s) for before in sums)
    return min((end - start for start, end in enumerate(ends) if end <= n), default=0)
