def solution(begin, target, words):
    level, steps = {begin}, 0
    unused = set(words)
    while level:
        if target in level:
            return steps
        patterns = {w[:i] + "*" + w[i + 1 :] for w in level for i in range(len(w))}
        level = {
            w for w in unused if any(w[:i] + "*" + w[i + 1 :] in patterns for i in range(len(w)))
        }
        unused -= level
        steps += 1
    return 0
