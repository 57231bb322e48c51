"""Tries cuts from the longest runs to the shortest."""

from collections.abc import Iterator
from itertools import product

from judge.problem.shape.nodes import Number
from judge.stress.shrink.columns import columns_of
from judge.stress.shrink.cuts import Cut, Lower
from judge.stress.shrink.gate import Gate
from judge.stress.shrink.removal import Removal, first_index


def shorten(gate: Gate, cut: Cut, patience: float) -> bool:
    """Returns False if it gave up, after `patience` tries in a row that gained little."""
    tries = at = 0
    while at < len(cut.column.read(gate.values)):
        length = cut.length(cut.column.read(gate.values)[at])
        width = 1 if cut.fold else max(1, length // 2)
        while width and length:
            shrank = False
            for run, across in runs(length, width, cut.is_square):
                if tries >= patience:
                    return False
                tries += 1
                before = gate.order[1]
                if run.stop <= length >= across.stop and gate.offer(
                    cut.applied(gate.values, at, run, across)
                ):
                    shrank, length = True, cut.length(cut.column.read(gate.values)[at])
                    if (before - gate.order[1]) * patience >= before:
                        tries = 0
                    if cut.is_square or width * 2 > length:
                        break
            if not shrank or (width > 1 and not cut.is_square) or width * 2 > length > 1:
                width = min(width // 2, length // 2) if width > 1 else 0
        at += 1
    return True


def runs(length: int, width: int, square: bool = False) -> Iterator[tuple[range, range]]:
    """Runs of `width` places from the end backwards, so that a cut moves none of the later ones."""
    stops = range(length, 0, -width)
    pairs = product(range(len(stops) if square else 1), range(len(stops)))
    for shift, at in pairs:
        down, across = (max(width, stops[i % len(stops)]) for i in (at, at + shift))
        yield range(down - width, down), range(across - width, across)


def drop_unused(gate: Gate, cut: Lower) -> None:
    """Takes out all at once the vertices that nothing points to."""
    indices = [
        (column, column.node)
        for column in columns_of(cut.record)
        if isinstance(column.node, Number) and column.node.index_of == cut.name
    ]
    # All cases lose the same places, for a fault that needs one place in two of them.
    cases = cut.column.read(gate.values)
    used = {
        index - first_index(node)
        for case, (column, node) in product(cases, indices)
        for index in set(column.read(case))
    }
    for spares_ends in (False, True) if indices else ():  # the first and last are often special
        smaller = []
        for case in cases:
            size = cut.length(case)
            spared = used | {0, size - 1} if spares_ends else used
            gone = [place for place in range(size) if place not in spared]
            smaller.append(
                Removal(cut.name, size, gone).applied(cut.record, case) if gone else case
            )
        if smaller == cases or gate.offer(cut.column.write(gate.values, smaller)):
            return
