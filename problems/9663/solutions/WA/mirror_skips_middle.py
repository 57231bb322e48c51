# Doubles the count for the left half of the first row, and forgets an odd board's middle column.
n = int(input())


def count(queens):
    row = len(queens)
    if row == n:
        return 1
    return sum(
        count([*queens, column])
        for column in range(n if queens else n // 2)
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
    )


print(2 * count([]))
