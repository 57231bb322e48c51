from random import Random

Input = dict[str, object]


def first_is_negative(rng: Random) -> Input:
    return {"numbers": [1, 5], "target": 4}


def reached_too_early(rng: Random) -> Input:
    return {"numbers": [3, 1, 7], "target": 4}


def largest_sum(rng: Random) -> Input:
    return {"numbers": [50] * 20, "target": 1000}


def most_ways(rng: Random) -> Input:
    return {"numbers": [1] * 20, "target": 2}


def reachable(rng: Random, size: int) -> Input:
    top = rng.choice((3, 10, 50))
    numbers = [rng.randint(1, top) for _ in range(min(size + 1, 20))]
    target = abs(sum(number * rng.choice((-1, 1)) for number in numbers))
    return {"numbers": numbers, "target": target or 2}
