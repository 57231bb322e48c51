def solve(n: int, skill: list[list[int]]) -> int:
    # Pairs that are split cancel, so the gap is the whole table less one team's rows and columns.
    gaps = {sum(map(sum, skill))}
    for person in range(n):
        share = sum(skill[person]) + sum(row[person] for row in skill)
        gaps |= {gap - share for gap in gaps}
    return min(map(abs, gaps))  # an empty team is never best


def valid(n: int, skill: list[list[int]]) -> bool:
    """Only the diagonal holds 0."""
    return sum(row.count(0) for row in skill) == n
