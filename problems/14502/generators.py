from random import Random

from reference.patterns import scatter

Input = dict[str, object]


def no_room_left(rng: Random) -> Input:
    """The three walls must be built even though the viruses are already shut in."""
    return {"lab": [[2, 1, 0], [2, 1, 0], [1, 1, 0]]}


def most_choices(rng: Random) -> Input:
    """The only good walls are among the last cells, and no two of them are enough."""
    return {"lab": [[0] * 8] * 7 + [[0] * 6 + [2, 2]]}


def few_viruses(rng: Random, size: int) -> Input:
    rows, columns = (rng.randint(3, min(size + 2, 8)) for _ in range(2))
    lab = scatter(rng, rows, columns, {0: 3, 1: 1})
    pinned = [0, 0, 0] + [2] * rng.randint(2, 4)
    for place, cell in zip(rng.sample(range(rows * columns), len(pinned)), pinned, strict=True):
        lab[place // columns][place % columns] = cell
    return {"lab": lab}
