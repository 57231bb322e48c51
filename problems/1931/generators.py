from collections.abc import Iterator
from random import Random

Input = dict[str, object]
LAST = 2**31 - 1


def instant_meetings(rng: Random) -> Iterator[Input]:
    yield {"meetings": [(2, 2), (1, 2), (2, 2), (2, 3)]}
    yield {"meetings": [(0, 0), (LAST, LAST), (0, LAST), (0, 0)]}
    yield {"meetings": [(1, 5), (3, 3)]}


def shortest_is_worst(rng: Random) -> Input:
    return {"meetings": [(0, 20), (4, 6), (1, 5), (5, 9)]}


def most_meetings_held(rng: Random) -> Input:
    starts = [rng.randrange(LAST - 30_000) for _ in range(100_000)]
    return {"meetings": [(start, start + rng.randrange(30_000)) for start in starts]}
