from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from reference.patterns import as_text, scatter

Input = dict[str, object]


def stuck(rng: Random) -> Iterator[Input]:
    yield {"board": ["Z"]}
    yield {"board": ["AA", "AB"]}


def whole_alphabet(rng: Random) -> Input:
    return {"board": [ascii_uppercase[:13], ascii_uppercase[:12:-1]]}


def most_routes(rng: Random) -> Input:
    """Each diagonal has its own letter, so the routes double with every step."""
    letters = ascii_uppercase[:23].ljust(39, "A")
    return {"board": [letters[r : r + 20] for r in range(20)]}


def many_letters(rng: Random, size: int) -> Input:
    rows, columns = (rng.randint(2, min(size + 1, 20)) for _ in range(2))
    return {"board": as_text(scatter(rng, rows, columns, dict.fromkeys(ascii_uppercase, 1)))}
