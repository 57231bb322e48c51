from collections.abc import Iterator
from random import Random

from reference.patterns import as_text, scatter, snake

Input = dict[str, object]


def thin_maps(rng: Random) -> Iterator[Input]:
    for maze in (["0"], ["010"], ["0110"], list("01010"), list("0000")):
        yield {"maze": maze}


def save_the_hammer(rng: Random) -> Input:
    """Breaking the first wall is quicker, but only the last wall has no way round."""
    return {"maze": ["0100010", "0101010", "0001010"]}


def many_walls_to_try(rng: Random) -> Input:
    """Half a million walls, and a corridor that no one of them shortens by much."""
    maze = snake(1000, 1000, floor="0", wall="1")
    maze[-1][-1] = "0"
    return {"maze": as_text(maze)}


def barely_passable(rng: Random, size: int) -> Input:
    rows, columns = (rng.randint(2, min(size + 2, 100)) for _ in range(2))
    maze = scatter(rng, rows, columns, {"0": 2, "1": 1})
    maze[0][0] = maze[-1][-1] = "0"
    return {"maze": as_text(maze)}
