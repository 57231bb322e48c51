# Words are compared as sets of letters, so positions and repeated letters are ignored.
def solution(begin, target, words):
    steps = {begin: 0}
    queue = [begin]
    for word in queue:
        for other in words:
            if other not in steps and len(set(other) - set(word)) == 1:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps.get(target, 0)
