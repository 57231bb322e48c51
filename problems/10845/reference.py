from collections import deque
from typing import Any


def solve(commands: list[tuple[Any, ...]]) -> list[int]:
    queue: deque[int] = deque()
    printed = []
    for word, *values in commands:
        if word == "push":
            queue += values
        elif word == "size":
            printed.append(len(queue))
        elif word == "empty":
            printed.append(int(not queue))
        elif not queue:
            printed.append(-1)
        elif word == "pop":
            printed.append(queue.popleft())
        else:
            printed.append(queue[0 if word == "front" else -1])
    return printed
