# Each cell keeps only its narrowest (min, max), though a wider one may suit what comes after.
import heapq

n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
done = set()
heap = [(0, a[0][0], a[0][0], 0, 0)]
while heap:
    spread, low, high, r, c = heapq.heappop(heap)
    if r == c == n - 1:
        print(spread)
        break
    if (r, c) in done:
        continue
    done.add((r, c))
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < n and 0 <= x < n:
            lo, hi = min(low, a[y][x]), max(high, a[y][x])
            heapq.heappush(heap, (hi - lo, lo, hi, y, x))
