from collections.abc import Iterator
from random import Random

from reference.patterns import as_text, snake

Input = dict[str, object]
TOP = 1_000_000


def _town(heights: list[list[int]], office: tuple[int, int], *houses: tuple[int, int]) -> Input:
    town = [["."] * len(heights) for _ in heights]
    for r, c in houses:
        town[r][c] = "K"
    town[office[0]][office[1]] = "P"
    return {"town": as_text(town), "heights": heights}


def extreme_heights(rng: Random) -> Iterator[Input]:
    yield _town([[1, 9], [9, 9]], (0, 0), (1, 1))
    yield _town([[TOP, 5], [5, 1]], (0, 0), (1, 1))
    yield _town([[TOP, 1], [TOP - 1, 1]], (1, 0), (0, 0))


def over_or_under(rng: Random) -> Iterator[Input]:
    """A valley and a hill both lead to the house; either may be the better, but one is needed."""
    for valley, hill in ((10, 51), (49, 90)):
        yield _town([[50, valley, 50], [50, hill, 50], [50, 999, 50]], (0, 0), (0, 2))


def narrow_start_wide_finish(rng: Random) -> Input:
    """The better way to the middle column, by 4, is the worse one once the round must reach 9."""
    heights = [[5, 4, 5, 9], [5, 7, 5, 99], [99, 99, 99, 99], [99, 99, 99, 99]]
    return _town(heights, (0, 0), (0, 3))


def every_diagonal(rng: Random) -> Input:
    return _town([[5, 9, 5], [9, 5, 9], [5, 9, 5]], (1, 1), (0, 0), (0, 2), (2, 0), (2, 2))


def serpentine(rng: Random) -> Input:
    rows = snake(49, 49, floor=1, wall=TOP // 2)
    return _town(
        [[base + rng.randrange(TOP // 4) for base in row] for row in rows], (48, 48), (0, 0)
    )


def all_heights_differ(rng: Random) -> Input:
    """The most windows to try: the two stops are far apart, and of middling height."""
    levels = rng.sample(range(1, TOP + 1), 2500)
    levels[0], levels[-1] = TOP // 2, TOP // 2 + 1
    return _town([levels[at : at + 50] for at in range(0, 2500, 50)], (0, 0), (49, 49))


def few_level_houses(rng: Random, size: int) -> Input:
    """The stops are of much the same height, so the land between them decides the answer."""
    n, top = min(size + 2, 50), rng.choice((9, 99, TOP))
    heights = [[rng.randint(1, top) for _ in range(n)] for _ in range(n)]
    stops = [divmod(at, n) for at in rng.sample(range(n * n), rng.randint(2, 4))]
    for r, c in stops:
        heights[r][c] = top // 2 + rng.randint(0, 1)
    return _town(heights, *stops)
