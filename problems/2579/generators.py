from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def few_stairs(rng: Random) -> Iterator[Input]:
    for scores in ([7], [3, 5], [1, 9, 4], [9, 1, 4]):
        yield {"scores": scores}


def poor_top_stair(rng: Random) -> Input:
    return {"scores": [100, 100, 1]}


def greatest_total(rng: Random) -> Input:
    return {"scores": [10_000] * 300}
