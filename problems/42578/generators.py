from random import Random
from string import ascii_lowercase

Input = dict[str, object]
NAMES = [first + second for first in "ab" for second in ascii_lowercase[:15]]


def thirty_kinds(rng: Random) -> Input:
    """2^30 - 1 outfits: far too many to list."""
    return {"clothes": [(name, f"{name}_wear") for name in NAMES]}


def named_like_a_kind(rng: Random) -> Input:
    return {"clothes": [("top", "hat"), ("vest", "top")]}


def few_kinds(rng: Random, size: int) -> Input:
    kinds = ["top", "top_", "hat", "hats", "aa", "shoe"][: rng.randint(1, 6)]
    return {"clothes": [(name, rng.choice(kinds)) for name in rng.sample(NAMES, min(size, 30))]}
