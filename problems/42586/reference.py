from collections import Counter
from itertools import accumulate


def solve(progresses: list[int], speeds: list[int]) -> list[int]:
    days = (-((done - 100) // speed) for done, speed in zip(progresses, speeds, strict=True))
    return list(Counter(accumulate(days, max)).values())
