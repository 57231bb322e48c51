from collections.abc import Iterator
from random import Random

from reference.patterns import snake

Input = dict[str, object]


def extreme_corners(rng: Random) -> Iterator[Input]:
    yield {"values": [[0, 100], [100, 100]]}
    yield {"values": [[200, 199], [0, 200]]}
    yield {"values": [[0, 7], [7, 200]]}
    yield {"values": [[200, 200], [200, 200]]}


def narrow_start_wide_finish(rng: Random) -> Input:
    """The better way to the centre, by 4, is the worse one once the walk must reach 9."""
    return {"values": [[5, 4, 99], [7, 5, 99], [99, 9, 9]]}


def higher_is_narrower(rng: Random) -> Input:
    """The lowest ceiling that connects the corners needs a far lower floor."""
    return {"values": [[50, 0], [51, 50]]}


def serpentine(rng: Random) -> Iterator[Input]:
    """One corridor through half of the grid, which must be walked leftwards, then upwards."""
    rows = snake(97, 97, floor=True, wall=False)
    values = [
        [rng.randint(0, 60) if floor else rng.randint(140, 200) for floor in row] for row in rows
    ]
    yield {"values": values}
    yield {"values": list(zip(*values, strict=True))}


def centred_corners(rng: Random) -> Input:
    """Every value occurs, and the corners rule out the fewest windows."""
    values = [rng.choices(range(201), k=100) for _ in range(100)]
    values[0][0] = values[-1][-1] = 100
    return {"values": values}


def winding(rng: Random, size: int) -> Input:
    """A smooth corridor, carved by a depth-first walk, through rough ground."""
    n = min(size + 2, 100)
    spread = rng.randint(0, 20)
    base = rng.randint(0, 200 - spread)
    values = [rng.choices(range(201), k=n) for _ in range(n)]
    path, tried = [(0, 0)], {(0, 0)}
    while path[-1] < (n - 2, n - 2) or path[-1][1] < n - 2:
        r, c = path[-1]
        onward = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        onward = [at for at in onward if min(at) >= 0 and max(at) < n and at not in tried]
        if onward:
            path.append(rng.choice(onward))
            tried.add(path[-1])
        else:
            path.pop()
    for (r, c), (next_r, next_c) in zip(path, [*path[1:], (n - 1, n - 1)], strict=True):
        for row in range(min(r, next_r), max(r, next_r) + 1):
            for column in range(min(c, next_c), max(c, next_c) + 1):
                values[row][column] = base + rng.randint(0, spread)
    return {"values": values}
