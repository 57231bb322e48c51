from collections import Counter
from math import prod


def solve(clothes: list[tuple[str, str]]) -> int:
    return prod(count + 1 for count in Counter(kind for _, kind in clothes).values()) - 1
