def solve(n: int, wanted: int) -> list[list[int]]:
    offsets = range(-(n // 2), n // 2 + 1)
    table = [[_number(y, x) for x in offsets] for y in offsets]
    row = next(index for index, numbers in enumerate(table) if wanted in numbers)
    return [*table, [row + 1, table[row].index(wanted) + 1]]


def valid(n: int) -> bool:
    """N is odd."""
    return n % 2 == 1


def _number(y: int, x: int) -> int:
    """The number at this offset from the centre. Each ring ends in its top left corner."""
    ring = max(abs(y), abs(x))
    steps = 2 * ring + x + y
    return (2 * ring + 1) ** 2 - (steps if y >= x else 8 * ring - steps)
