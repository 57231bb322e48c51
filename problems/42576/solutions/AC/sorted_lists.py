def solution(participant, completion):
    participant.sort()
    completion.sort()
    for i, name in enumerate(completion):
        if participant[i] != name:
            return participant[i]
    return participant[-1]
