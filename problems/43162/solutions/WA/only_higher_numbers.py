# The search goes only to computers with higher numbers.
def solution(n, computers):
    visited = set()

    def visit(i):
        visited.add(i)
        for j in range(i + 1, n):
            if computers[i][j] and j not in visited:
                visit(j)

    answer = 0
    for i in range(n):
        if i not in visited:
            visit(i)
            answer += 1
    return answer
