# Compares each feature with the one just before it, not with the slowest so far.
import math


def solution(progresses, speeds):
    days = [math.ceil((100 - progresses[i]) / speeds[i]) for i in range(len(speeds))]
    answer = [1]
    for i in range(1, len(days)):
        if days[i] <= days[i - 1]:
            answer[-1] += 1
        else:
            answer.append(1)
    return answer
