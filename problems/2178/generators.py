from collections.abc import Iterator
from random import Random

from reference.patterns import as_text, snake

Input = dict[str, object]


def open_room(rng: Random) -> Input:
    return {"maze": ["1" * 100] * 100}


def longest_route(rng: Random) -> Iterator[Input]:
    maze = snake(97, 100, floor="1", wall="0")
    yield {"maze": as_text(maze)}
    yield {"maze": as_text(zip(*maze, strict=True))}


def winding(rng: Random, size: int) -> Input:
    """A corridor that turns back on itself, with a few short cuts."""
    rows, columns = 4 * rng.randint(1, min(size, 24)) + 1, rng.randint(2, min(size + 2, 100))
    maze = snake(rows, columns, floor="1", wall="0")
    for _ in range(rng.randrange(rows // 2)):
        maze[rng.randrange(rows)][rng.randrange(columns)] = "1"
    return {"maze": as_text(rng.choice((maze, list(zip(*maze, strict=True)))))}
