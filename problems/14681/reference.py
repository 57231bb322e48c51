def solve(x: int, y: int) -> int:
    if y > 0:
        return 1 if x > 0 else 2
    return 4 if x > 0 else 3


def valid(x: int, y: int) -> bool:
    """Neither x nor y is 0."""
    return 0 not in (x, y)
