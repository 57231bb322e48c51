# Distance 0 means "not visited", so node 1 is entered again at distance 2.
from collections import defaultdict, deque


def solution(n, edge):
    links = defaultdict(list)
    for x, y in edge:
        links[x] += [y]
        links[y] += [x]
    distance = [0] * (n + 1)
    queue = deque([1])
    while queue:
        now = queue.popleft()
        for other in links[now]:
            if distance[other] == 0:
                distance[other] = distance[now] + 1
                queue.append(other)
    return distance.count(max(distance))
