heights = [int(input().split()[1]) for _ in range(int(input()))]
stack, ended = [0], 0
for height in [*heights, 0]:
    while stack[-1] > height:
        stack.pop()
        ended += 1
    if stack[-1] != height:
        stack.append(height)
print(ended)
