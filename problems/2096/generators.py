from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def no_leaping_across(rng: Random) -> Iterator[Input]:
    yield {"table": [[9, 0, 0], [0, 0, 9]]}
    yield {"table": [[9, 9, 0], [0, 9, 9]]}


def greatest_score(rng: Random) -> Input:
    return {"table": [[9, 9, 9]] * 100_000}
