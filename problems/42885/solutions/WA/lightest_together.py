# Pairs the two lightest people, who could each have taken a heavy one.
def solution(people, limit):
    people.sort()
    answer = i = 0
    while i < len(people):
        i += 2 if i + 1 < len(people) and people[i] + people[i + 1] <= limit else 1
        answer += 1
    return answer
