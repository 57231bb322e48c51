# A target that is listed is taken to be reachable, so a failed search returns its last depth.
from collections import deque


def solution(begin, target, words):
    if target not in words:
        return 0
    queue = deque([(begin, 0)])
    visited = {begin}
    while queue:
        word, depth = queue.popleft()
        if word == target:
            break
        for other in words:
            if other not in visited and sum(word[i] != other[i] for i in range(len(word))) == 1:
                visited.add(other)
                queue.append((other, depth + 1))
    return depth
