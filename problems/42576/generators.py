from itertools import islice, product
from random import Random
from string import ascii_lowercase

Input = dict[str, object]


def alone(rng: Random) -> Input:
    return {"participant": ["yew"], "completion": []}


def last_in_sorted_order(rng: Random) -> Input:
    return {"participant": ["ash", "yew", "elm"], "completion": ["elm", "ash"]}


def finish_in_reverse(rng: Random) -> Input:
    """Searching one list for each name of the other passes every name that is left."""
    endings = islice(product(ascii_lowercase, repeat=4), 100_000)
    names = ["runner" + "".join(ending) for ending in endings]
    rng.shuffle(names)
    return {"participant": names, "completion": names[-2::-1]}
