from collections.abc import Iterator
from random import Random

from reference.patterns import as_text, snake

Input = dict[str, object]


def either_colour_first(rng: Random) -> Iterator[Input]:
    for picture in (["G"], ["GR", "BB"], ["RG", "BB"], ["RB", "BG"]):
        yield {"picture": picture}


def most_regions(rng: Random) -> Input:
    return {"picture": ["RG" * 50, "GR" * 50] * 50}


def long_corridor(rng: Random) -> Input:
    return {"picture": as_text(snake(100, 100, floor="G", wall="B"))}
