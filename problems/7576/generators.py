from collections.abc import Iterator
from random import Random

from reference.patterns import scatter, snake

Input = dict[str, object]


def nothing_happens(rng: Random) -> Iterator[Input]:
    yield {"crate": [[1, 1], [1, 1]]}
    yield {"crate": [[0, 0], [0, -1]]}
    yield {"crate": [[1, -1], [-1, 0]]}


def fronts_meet(rng: Random) -> Input:
    return {"crate": [[1, 0, 0, 0, 0, 0, 1], [0] * 7]}


def longest_wait(rng: Random) -> Input:
    crate = snake(1000, 1000, floor=0, wall=-1)
    crate[0][0] = 1
    return {"crate": crate}


def few_gaps(rng: Random, size: int) -> Input:
    """So few empty cells that the whole crate usually ripens."""
    rows, columns = (rng.randint(2, min(size + 1, 200)) for _ in range(2))
    crate = scatter(rng, rows, columns, {0: rows * columns, -1: rows + columns, 1: 2})
    crate[rng.randrange(rows)][rng.randrange(columns)] = 1
    return {"crate": crate}
