from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def _carpet(width: int, height: int) -> Input:
    return {"brown": 2 * (width + height) - 4, "yellow": (width - 2) * (height - 2)}


def squarer_one_has_the_same_area(rng: Random) -> Input:
    return _carpet(8, 3)


def longest_edge(rng: Random) -> Iterator[Input]:
    yield _carpet(1251, 1251)
    yield _carpet(2499, 3)
    yield _carpet(1662, 840)


def any_sides(rng: Random, size: int) -> Input:
    both = rng.randint(6, min(6 + 3 * size, 2502))
    height = rng.randint(3, both // 2)
    return _carpet(both - height, height)
