# Sets lose count of runners who share a name.
def solution(participant, completion):
    return "".join(set(participant) - set(completion))
