from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random

Input = dict[str, object]
MAX_COST = 99_999


def _trip(n: int, edges: list[tuple[int, int, int]], start: int = 1) -> Input:
    return {"n": n, "edges": edges, "start": start, "goal": n}


def start_is_goal(rng: Random) -> Iterator[Input]:
    yield _trip(1, [(1, 1, 7)])
    yield _trip(2, [(1, 2, 3), (2, 1, 4)], start=2)


def parallel_edges(rng: Random) -> Input:
    """The cheapest of three buses comes first, second and last."""
    orders = enumerate(permutations((2, 5, 9)), 1)
    return _trip(7, [(city, city + 1, cost) for city, costs in orders for cost in costs])


def free_rides(rng: Random) -> Input:
    return _trip(4, [(1, 2, 0), (2, 1, 0), (2, 3, 0), (3, 4, 1), (1, 4, 5)])


def one_way(rng: Random) -> Input:
    return _trip(3, [(3, 1, 1), (1, 2, 4), (2, 3, 4)])


def late_shortcut(rng: Random) -> Input:
    """City 2 is first seen by a dear bus, and is cheaper by way of a city with a higher number."""
    return _trip(5, [(1, 2, 9), (1, 3, 1), (3, 4, 1), (4, 2, 1), (2, 5, 1)])


def many_cheap_buses(rng: Random) -> Input:
    """Each bus of the long way is cheaper than the direct one, but their sum is not."""
    return _trip(5, [(1, 2, 3), (2, 3, 3), (3, 4, 3), (1, 4, 5), (4, 5, 1)])


def dearest_trip(rng: Random) -> Input:
    return _trip(1000, [(city, city + 1, MAX_COST) for city in range(999, 0, -1)])


def stale_entries(rng: Random) -> Input:
    """City 2 enters the heap 50,000 times, and has 50,000 buses to scan each time."""
    falling = [(1, 2, cost) for cost in range(50_000, 0, -1)]
    return _trip(3, falling + [(2, 3, MAX_COST)] * 50_000)


def doubling_detours(rng: Random) -> Input:
    """A heap that puts the dearest or the lowest city first improves city 18 2^17 times."""
    edges = [(18, 1000, MAX_COST)] * 30_000
    for city in range(1, 18):
        edges += [(city, city + 1, 2 ** (17 - city)), (city, 999 - city, 0)]
        edges += [(999 - city, city + 1, 0)]
    return _trip(1000, edges)


def long_trip(rng: Random, size: int) -> Input:
    """A trip through most cities, since other buses go back or skip only a few."""
    n = min(size + 1, 1000)
    cities = rng.sample(range(1, n + 1), n)
    least = rng.choice((0, MAX_COST - 9))
    pairs = list(pairwise(cities))
    for _ in range(rng.randint(0, n)):
        at = rng.randrange(n)
        pairs.append((cities[at], cities[rng.randint(0, min(at + 3, n - 1))]))
    rng.shuffle(pairs)
    edges = [(u, v, rng.randint(least, MAX_COST)) for u, v in pairs]
    return {"n": n, "edges": edges, "start": cities[0], "goal": cities[-1]}
