from collections.abc import Iterator
from random import Random

Input = dict[str, object]
SIDE = 2**15


def corners(rng: Random) -> Iterator[Input]:
    for n, r, c in ((1, 0, 0), (1, 1, 0), (15, SIDE - 1, SIDE - 1), (15, 0, SIDE - 1)):
        yield {"n": n, "r": r, "c": c}


def around_the_middle(rng: Random) -> Iterator[Input]:
    yield {"n": 2, "r": 2, "c": 2}
    yield {"n": 15, "r": SIDE // 2, "c": SIDE // 2 - 1}
