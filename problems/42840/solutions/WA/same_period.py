# Every pattern is taken to repeat after five questions.
def solution(answers):
    one, two, three = [1, 2, 3, 4, 5], [2, 1, 2, 3, 2, 4, 2, 5], [3, 3, 1, 1, 2, 2, 4, 4, 5, 5]
    score = [0, 0, 0]
    for i, answer in enumerate(answers):
        for student, guesses in enumerate((one, two, three)):
            if guesses[i % 5] == answer:
                score[student] += 1
    return [i + 1 for i in range(3) if score[i] == max(score)]
