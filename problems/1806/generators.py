from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def whole_row(rng: Random) -> Iterator[Input]:
    yield {"s": 10, "numbers": [1] * 10}
    yield {"s": 11, "numbers": [1] * 10}
    yield {"s": 99_999, "numbers": [1] * 99_999}


def one_number_at_an_end(rng: Random) -> Iterator[Input]:
    yield {"s": 50, "numbers": [60] + [1] * 9}
    yield {"s": 50, "numbers": [1] * 9 + [60]}


def long_runs(rng: Random) -> Input:
    return {"s": 10**8, "numbers": rng.choices(range(1, 3001), k=99_999)}


def reachable_sum(rng: Random, size: int) -> Input:
    numbers = rng.choices(range(1, min(10 * size, 10_000) + 1), k=min(size + 9, 5000))
    return {"s": rng.randint(1, sum(numbers)), "numbers": numbers}
