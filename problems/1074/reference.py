def solve(r: int, c: int) -> int:
    # Each base-4 digit picks a quarter, from one bit of the row and one of the column.
    return 2 * int(f"{r:b}", 4) + int(f"{c:b}", 4)
