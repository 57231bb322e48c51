from itertools import pairwise
from random import Random

Input = dict[str, object]
N = 32_000


def repeated_rule(rng: Random) -> Input:
    return {"n": 5, "rules": [(4, 3), (4, 3), (3, 1), (5, 3)]}


def one_order(rng: Random) -> Input:
    line = rng.sample(range(1, N + 1), N)
    rules = [*pairwise(line), *pairwise(line[::2]), *pairwise(line[1::2])]
    rng.shuffle(rules)
    return {"n": N, "rules": rules}


def almost_no_rules(rng: Random) -> Input:
    return {"n": 1000, "rules": [(1000, 1)]}
