# The first cell is never compared with the window.
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


def connects(low, high):
    stack, seen = [(0, 0)], {(0, 0)}
    while stack:
        x, y = stack.pop()
        for p, q in ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)):
            if 0 <= p < n and 0 <= q < n and (p, q) not in seen and low <= board[p][q] <= high:
                if p == q == n - 1:
                    return True
                seen.add((p, q))
                stack.append((p, q))
    return False


answer, low = 200, 0
for high in range(201):
    while connects(low, high):
        answer = min(answer, high - low)
        low += 1
print(answer)
