from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

Input = dict[str, object]


def short_strings(rng: Random) -> Iterator[Input]:
    for a, b in (("A", "B"), ("A", "AAA"), ("AAA", "A"), ("ZABC", "ABCZ")):
        yield {"a": a, "b": b}


def same_string(rng: Random) -> Input:
    text = "".join(rng.choices(ascii_uppercase, k=1000))
    return {"a": text, "b": text}


def unrelated(rng: Random, size: int) -> Input:
    letters = ascii_uppercase[: rng.choice((2, 4, 26))]
    return {name: "".join(rng.choices(letters, k=min(size + 2, 1000))) for name in "ab"}


def longest_unrelated(rng: Random) -> Input:
    return unrelated(rng, 1000)
