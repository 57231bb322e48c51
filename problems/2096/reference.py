def solve(table: list[list[int]]) -> str:
    scores = []
    for best in (max, min):
        left = middle = right = 0
        for a, b, c in table:
            low, high = best(left, middle), best(middle, right)
            left, middle, right = a + low, b + best(low, high), c + high
        scores.append(best(left, middle, right))
    return f"{scores[0]} {scores[1]}"
