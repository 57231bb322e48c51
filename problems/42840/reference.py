from itertools import cycle
from operator import eq

PATTERNS = ([1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5])


def solve(answers: list[int]) -> list[int]:
    scores = [sum(map(eq, answers, cycle(pattern))) for pattern in PATTERNS]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]
