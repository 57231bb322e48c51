from collections.abc import Iterator
from random import Random

Input = dict[str, object]
GUESSES = list(zip("12345" * 2000, "21232425" * 1250, "3311224455" * 1000, strict=True))


def ties(rng: Random) -> Iterator[Input]:
    for answers in ([5], [1, 1], [1, 3], [2, 3]):
        yield {"answers": answers}


def decided_at_the_end(rng: Random, size: int) -> Input:
    """Nobody scores until the last three questions, so one slip in a pattern changes the result."""
    missed = [min(set("12345") - set(guesses)) for guesses in GUESSES[: min(5 * size, 9997)]]
    return {"answers": [*map(int, missed), *rng.choices(range(1, 6), k=3)]}
