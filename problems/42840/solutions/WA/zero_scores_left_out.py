# Only students who score enter the table, so nobody is returned when all three score 0.
from collections import Counter


def solution(answers):
    guesses = {1: "12345", 2: "21232425", 3: "3311224455"}
    hits = Counter(
        student
        for student, digits in guesses.items()
        for i, answer in enumerate(answers)
        if digits[i % len(digits)] == str(answer)
    )
    return sorted(student for student in hits if hits[student] == max(hits.values()))
