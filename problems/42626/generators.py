from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def already_hot(rng: Random) -> Iterator[Input]:
    yield {"scoville": [0, 0], "K": 0}
    yield {"scoville": [7, 9], "K": 7}


def last_mix_decides(rng: Random) -> Iterator[Input]:
    yield {"scoville": [1, 2, 3], "K": 13}
    yield {"scoville": [1, 2, 3], "K": 14}


def never_hot(rng: Random) -> Input:
    return {"scoville": [0] * 100, "K": 1}


def past_32_bits(rng: Random) -> Input:
    return {"scoville": [1_000_000] * 128, "K": 1_000_000_000}


def many_mixes(rng: Random) -> Input:
    return {"scoville": rng.choices(range(1000), k=300_000), "K": 100_000_000}
