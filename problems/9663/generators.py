from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def every_board(rng: Random) -> Iterator[Input]:
    for n in (1, 2, 3, 4, 5, 6, 7, 9, 10, 14, 13, 12, 11):
        yield {"n": n}
