from itertools import product
from math import dist, inf
from random import Random

import pytest

from reference.grids import find, region_sizes, steps
from reference.patterns import as_text, scatter, snake


def small_grids():
    rng = Random(0)
    for rows, columns, _ in product(range(1, 6), range(1, 6), range(6)):
        yield scatter(rng, rows, columns, {"S": 1, ".": 6, "#": 4})


def relax(grid, sources):
    """Distances by relaxing every pair of touching cells until nothing changes."""
    cells = list(product(range(len(grid)), range(len(grid[0]))))
    moves = [
        (a, b) for a, b in product(cells, cells) if dist(a, b) == 1 and grid[a[0]][a[1]] != "#"
    ]
    best = {cell: 0 if cell in sources else inf for cell in cells}
    for _, (a, b) in product(cells, moves):
        best[b] = min(best[b], best[a] + 1)
    return best


def test_find_lists_cells_in_reading_order():
    assert find(["a.a", ".a."], "a") == [(0, 0), (0, 2), (1, 1)]


def test_steps_match_relaxation():
    for grid in small_grids():
        sources = find(grid, "S")
        found = steps(grid, sources, floor=".")
        flat = {(r, c): value for r, row in enumerate(found) for c, value in enumerate(row)}
        assert flat == relax(grid, sources), as_text(grid)


def test_region_sizes_match_merging_touching_groups():
    for grid in small_grids():
        groups = []
        for cell in find(grid, "."):
            touching = [group for group in groups if any(dist(cell, c) == 1 for c in group)]
            groups = [group for group in groups if group not in touching]
            groups.append({cell}.union(*touching))
        assert region_sizes(find(grid, ".")) == sorted(map(len, groups)), as_text(grid)


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (2, 3), (5, 4), (7, 3), (8, 8)])
def test_a_snake_is_one_corridor(rows, columns):
    grid = snake(rows, columns, ".", "#")
    distance = steps(grid, [(0, 0)], floor=".")
    corridor = find(grid, ".")
    assert sorted(distance[r][c] for r, c in corridor) == list(range(len(corridor)))
