from collections import deque


def solution(people, limit):
    waiting = deque(sorted(people))
    boats = 0
    while waiting:
        room = limit - waiting.pop()
        if waiting and waiting[0] <= room:
            waiting.popleft()
        boats += 1
    return boats
