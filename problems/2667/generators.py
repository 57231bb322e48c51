from random import Random

from reference.patterns import as_text, scatter

Input = dict[str, object]


def no_houses(rng: Random) -> Input:
    return {"land": ["0" * 5] * 5}


def one_estate(rng: Random) -> Input:
    return {"land": ["1" * 25] * 25}


def most_estates(rng: Random) -> Input:
    return {"land": [("10" * 13)[r % 2 :][:25] for r in range(25)]}


def mixed_sizes(rng: Random) -> Input:
    """Sizes of one and two digits, which sort differently as text."""
    return {"land": as_text(scatter(rng, 25, 25, {"0": 1, "1": 1}))}
