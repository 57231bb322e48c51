def solve(scores: list[int]) -> int:
    # The best totals on the stair below, and on this one when it was reached by a jump or a step.
    below = jumped = stepped = 0
    for score in scores:
        below, jumped, stepped = max(jumped, stepped), below + score, jumped + score
    return max(jumped, stepped)
