def solve(dice: list[int]) -> int:
    least, middle, most = sorted(dice)
    if least == most:
        return 10_000 + 1000 * middle
    if middle in (least, most):
        return 1000 + 100 * middle
    return 100 * most
