# Gives up when one dish is left, without seeing whether that dish is hot enough.
import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    count = 0
    while len(scoville) > 1:
        if scoville[0] >= K:
            return count
        heapq.heappush(scoville, heapq.heappop(scoville) + 2 * heapq.heappop(scoville))
        count += 1
    return -1
