from random import Random

Input = dict[str, object]


def part_of_a_day(rng: Random) -> Input:
    """2, 2.5 and 3 days of work: the second and third end on the same day."""
    return {"progresses": [96, 95, 94], "speeds": [2, 2, 2]}


def rising_behind_a_slow_one(rng: Random) -> Input:
    return {"progresses": [90, 99, 95, 90], "speeds": [1, 1, 1, 1]}


def a_release_every_day(rng: Random) -> Input:
    return {"progresses": [*range(99, 0, -1), 1], "speeds": [1] * 100}


def slowly_rising(rng: Random, size: int) -> Input:
    features = min(size + 1, 100)
    progresses = [max(1, 99 - at - rng.randrange(6)) for at in range(features)]
    return {"progresses": progresses, "speeds": rng.choices((1, 2, 2, 3), k=features)}
