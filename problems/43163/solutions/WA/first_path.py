# A depth-first search returns the first path that it finds, which need not be the shortest.
def solution(begin, target, words):
    visited = [False] * len(words)

    def dfs(word, depth):
        if word == target:
            return depth
        for i, other in enumerate(words):
            if not visited[i] and len([1 for j in range(len(word)) if word[j] != other[j]]) == 1:
                visited[i] = True
                found = dfs(other, depth + 1)
                if found:
                    return found
        return 0

    return dfs(begin, 0)
