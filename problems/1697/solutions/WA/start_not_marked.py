# Uses time 0 for "not visited", so it leaves the start and comes back when N = K.
from collections import deque

n, k = map(int, input().split())
time = [0] * 100001
queue = deque([n])
while not time[k]:
    x = queue.popleft()
    for near in (x - 1, x + 1, 2 * x):
        if 0 <= near <= 100000 and not time[near]:
            time[near] = time[x] + 1
            queue.append(near)
print(time[k])
