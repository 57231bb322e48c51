from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def smallest(rng: Random) -> Iterator[Input]:
    yield {"n": 1}
    yield {"n": 3}


def multiples_of_six(rng: Random) -> Iterator[Input]:
    """Halving is the better first move for one, and taking a third for the other."""
    yield {"n": 642}
    yield {"n": 30}


def near_the_bound(rng: Random) -> Iterator[Input]:
    yield {"n": 1_000_000}
    yield {"n": 999_999}
