# Buses are taken to run both ways.
import sys
from collections import defaultdict
from heapq import heappop, heappush

_, m, *rest, start, goal = map(int, sys.stdin.read().split())
buses = defaultdict(list)
for i in range(0, 3 * m, 3):
    a, b, fare = rest[i : i + 3]
    buses[a].append((fare, b))
    buses[b].append((fare, a))

seen = set()
queue = [(0, start)]
while queue[0][1] != goal:
    total, here = heappop(queue)
    if here not in seen:
        seen.add(here)
        for fare, there in buses[here]:
            heappush(queue, (total + fare, there))
print(queue[0][0])
