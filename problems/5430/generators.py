from random import Random

Input = dict[str, object]


def _cases(*cases: tuple[str, list[int]]) -> Input:
    return {"cases": [{"program": program, "array": array} for program, array in cases]}


def empty_arrays(rng: Random) -> Input:
    return _cases(("R", []), ("D", []), ("D", [7]), ("RDRD", [1, 2]), ("DDR", [1]), ("RR", []))


def long_numbers(rng: Random) -> Input:
    """Reversing the text would turn 12 into 21. An error must not spoil the next case."""
    return _cases(("R", [12, 100, 3]), ("RDDR", [5]), ("DRD", [100, 10, 1, 99]))


def longest_programs(rng: Random) -> Input:
    array = rng.choices(range(1, 101), k=100_000)
    return _cases(("R" * 99_999, array), ("RD" * 50_000, array), ("D" * 100_000, array))
