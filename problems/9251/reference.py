def solve(a: str, b: str) -> int:
    best = [0] * (len(b) + 1)
    for letter in a:
        above, best = best, [0]
        for j, other in enumerate(b):
            best.append(above[j] + 1 if letter == other else max(above[j + 1], best[j]))
    return best[-1]
