from itertools import compress

from reference.graphs import hops


def solve(n: int, computers: list[list[int]]) -> int:
    unseen, networks = set(range(n)), 0
    while unseen:
        unseen -= hops(min(unseen), lambda i: compress(range(n), computers[i])).keys()
        networks += 1
    return networks
