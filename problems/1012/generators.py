from collections.abc import Sequence
from random import Random

from reference.grids import find
from reference.patterns import scatter

Input = dict[str, object]


def _field(rng: Random, *rows: Sequence[str]) -> Input:
    cabbages = [(x, y) for y, x in find(rows, "#")]
    rng.shuffle(cabbages)
    return {"m": len(rows[0]), "n": len(rows), "cabbages": cabbages}


def odd_shapes(rng: Random) -> Input:
    shapes = [["#"], ["#.#", "###"], ["#.", ".#"], ["##.#.##"], list("#.##")]
    return {"fields": [_field(rng, *rows) for rows in shapes]}


def full_then_sparse(rng: Random) -> Input:
    """The deepest search, then the most patches, with nothing carried over between them."""
    full, chessboard = ["#" * 50] * 50, ["#." * 25, ".#" * 25] * 25
    mixed = scatter(rng, 37, 50, {"#": 1, ".": 1})
    return {"fields": [_field(rng, *full), _field(rng, *chessboard), _field(rng, *mixed)]}
