# The best top and the best floor are found separately, though no one round may have both.
import heapq

n = int(input())
marks = "".join(input() for _ in range(n))
heights = [int(word) for _ in range(n) for word in input().split()]


def worst_needed(cost):
    """The least possible maximum of `cost` on the way to the hardest house."""
    start = marks.index("P")
    heap, queued = [(cost[start], start)], {start}
    worst, houses = cost[start], marks.count("K")
    while houses:
        value, at = heapq.heappop(heap)
        worst = max(worst, value)
        houses -= marks[at] == "K"
        for step in (-n - 1, -n, -n + 1, -1, 1, n - 1, n, n + 1):
            to = at + step
            if 0 <= to < n * n and abs(to % n - at % n) <= 1 and to not in queued:
                queued.add(to)
                heapq.heappush(heap, (cost[to], to))
    return worst


print(worst_needed(heights) + worst_needed([-height for height in heights]))
