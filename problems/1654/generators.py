from collections.abc import Iterator
from random import Random

Input = dict[str, object]
LONGEST = 2**31 - 1


def extreme_answers(rng: Random) -> Iterator[Input]:
    yield {"n": 1, "cables": [1]}
    yield {"n": 1, "cables": [LONGEST]}
    yield {"n": 5, "cables": [2, 3]}


def useless_cable(rng: Random) -> Input:
    return {"n": 2, "cables": [1, 100]}


def never_exactly_n(rng: Random) -> Input:
    return {"n": 4, "cables": [10, 10, 10]}


def most_pieces(rng: Random) -> Input:
    return {"n": 10**6, "cables": [rng.randint(1, LONGEST) for _ in range(10_000)]}
