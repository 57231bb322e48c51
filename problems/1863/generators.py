from random import Random

Input = dict[str, object]


def few_heights(rng: Random, size: int) -> Input:
    return _skyline(rng, min(size, 50_000), rng.choice((2, 5, 500_001)))


def widest(rng: Random) -> Input:
    return _skyline(rng, 50_000, 500_001)


def staircase(rng: Random) -> Input:
    return {"changes": [(1 + 20 * step, 10 + 10 * step) for step in range(50_000)]}


def _skyline(rng: Random, n: int, heights: int) -> Input:
    changes, height = [], 0
    for x in [1, *sorted(rng.sample(range(2, min(20 * n, 1_000_000) + 1), n - 1))]:
        height = (height + rng.randrange(1, heights)) % heights
        changes.append((x, height))
    return {"changes": changes}
