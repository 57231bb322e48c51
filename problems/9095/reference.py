def solve(totals: list[int]) -> list[int]:
    ways = [1]
    while len(ways) <= max(totals):
        ways.append(sum(ways[-3:]))
    return [ways[total] for total in totals]
