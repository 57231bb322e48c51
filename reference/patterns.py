"""Grids that generators share."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import TypeVar

Value = TypeVar("Value")


def scatter(rng: Random, rows: int, columns: int, odds: Mapping[Value, float]) -> list[list[Value]]:
    """A grid whose cells are drawn one by one, each value as often as its odds say."""
    values, weights = list(odds), list(odds.values())
    return [rng.choices(values, weights, k=columns) for _ in range(rows)]


def snake(rows: int, columns: int, floor: Value, wall: Value) -> list[list[Value]]:
    """One corridor that starts at the top left and sweeps every other row."""
    grid = [[wall if r % 2 else floor] * columns for r in range(rows)]
    for r in range(1, rows, 2):
        grid[r][-1 if r % 4 == 1 else 0] = floor
    return grid


def as_text(grid: Iterable[Iterable[str]]) -> list[str]:
    """A grid of characters as one string a row."""
    return ["".join(row) for row in grid]
