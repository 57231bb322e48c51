from random import Random

Input = dict[str, object]


def _city(rng: Random, m: int) -> Input:
    cells = [1] * 100 + [2] * 13 + [0] * 2387
    rng.shuffle(cells)
    return {"m": m, "city": [cells[at : at + 50] for at in range(0, 2500, 50)]}


def middle_shop_is_a_decoy(rng: Random) -> Input:
    """The middle shop is the best single one, and in no best pair."""
    city = [[0] * 7 for _ in range(7)]
    city[0], city[1] = [1, 1, 0, 1, 0, 1, 1], [2, 0, 0, 2, 0, 0, 2]
    return {"m": 2, "city": city}


def farthest_houses(rng: Random) -> Input:
    return {"m": 1, "city": [[1] * 50] * 2 + [[0] * 50] * 47 + [[0] * 49 + [2]]}


def most_choices(rng: Random) -> Input:
    return _city(rng, 6)


def every_shop_stays(rng: Random) -> Input:
    return _city(rng, 13)
