from itertools import combinations

from reference.grids import find


def solve(m: int, lab: list[list[int]]) -> int:
    # A set of cells is a bit mask. A spare column keeps one row from spreading into the next.
    width = m + 1
    empty, viruses = ([1 << (r * width + c) for r, c in find(lab, kind)] for kind in (0, 2))

    def still_clean(clean: int, front: int) -> int:
        while front:
            front = clean & (front << 1 | front >> 1 | front << width | front >> width)
            clean ^= front
        return clean.bit_count()

    room, sources = sum(empty), sum(viruses)
    return max(still_clean(room - sum(walls), sources) for walls in combinations(empty, 3))
