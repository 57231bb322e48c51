from random import Random

Input = dict[str, object]


def many_removals(rng: Random, size: int) -> Input:
    top = rng.choice((3, 100, 2**31 - 1))
    count = min(3 * size, 99_999)
    operations = [rng.randint(1, top) if rng.random() < 0.6 else 0 for _ in range(count)]
    return {"operations": [*operations, 0]}


def fill_then_empty(rng: Random) -> Input:
    return {"operations": [rng.randint(1, 2**31 - 1) for _ in range(50_000)] + [0] * 50_000}
