import sys

n, m, *rules = map(int, sys.stdin.read().split())
in_front = [[] for _ in range(n + 1)]
behind = [0] * (n + 1)
for a, b in zip(rules[::2], rules[1::2], strict=True):
    in_front[b].append(a)
    behind[a] += 1
ready = [student for student in range(1, n + 1) if not behind[student]]
line = []
while ready:
    line.append(ready.pop())
    for student in in_front[line[-1]]:
        behind[student] -= 1
        if not behind[student]:
            ready.append(student)
print(" ".join(map(str, reversed(line))))
