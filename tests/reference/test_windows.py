from itertools import product
from random import Random

import pytest

from reference.windows import narrowest_window


def connects(heights, stops, diagonal, low, high):
    allowed = {
        (r, c) for r, row in enumerate(heights) for c, h in enumerate(row) if low <= h <= high
    }
    moves = [move for move in product((-1, 0, 1), repeat=2) if diagonal or 0 in move]
    reached = allowed & {stops[0]}
    for _ in allowed:
        reached = allowed & {(r + dr, c + dc) for r, c in reached for dr, dc in moves}
    return reached.issuperset(stops)


@pytest.mark.parametrize("diagonal", [False, True])
def test_agrees_with_trying_every_window(diagonal):
    rng = Random(1)
    for _ in range(150):
        rows, columns = rng.randint(1, 5), rng.randint(1, 5)
        heights = [rng.choices(range(6), k=columns) for _ in range(rows)]
        stops = [(rng.randrange(rows), rng.randrange(columns)) for _ in range(rng.randint(1, 3))]
        assert narrowest_window(heights, stops, diagonal) == min(
            high - low
            for low, high in product(range(6), repeat=2)
            if connects(heights, stops, diagonal, low, high)
        )
