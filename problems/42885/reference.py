def solve(people: list[int], limit: int) -> int:
    weights = sorted(people)
    pairs = 0
    for heavy in reversed(range(len(weights))):
        if pairs < heavy and weights[pairs] + weights[heavy] <= limit:
            pairs += 1
    return len(weights) - pairs
