from random import Random

Input = dict[str, object]


def smallest(rng: Random) -> Input:
    return {"totals": [1]}


def every_total(rng: Random) -> Input:
    return {"totals": [*range(10, 0, -1), 4, 4]}
