def solve(r1: int, c1: int, r2: int, c2: int) -> int:
    rows, columns = abs(r1 - r2), abs(c1 - c2)
    slanted = rows // 2  # each such move also goes one column either way
    if rows % 2 or (columns - slanted) % 2:
        return -1
    return slanted + max(0, columns - slanted) // 2
