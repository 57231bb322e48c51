# Each cell keeps only its narrowest (min, max), though a wider one may suit what comes after.
from heapq import heappop, heappush

N = int(input())
board = [input() for _ in range(N)]
H = [list(map(int, input().split())) for _ in range(N)]
i, j = divmod("".join(board).index("P"), N)

ranges = {}
pq = [(0, H[i][j], H[i][j], i, j)]
while pq:
    _, lo, hi, i, j = heappop(pq)
    if (i, j) not in ranges:
        ranges[i, j] = (lo, hi)
        for a in range(max(i - 1, 0), min(i + 2, N)):
            for b in range(max(j - 1, 0), min(j + 2, N)):
                new_lo, new_hi = min(lo, H[a][b]), max(hi, H[a][b])
                heappush(pq, (new_hi - new_lo, new_lo, new_hi, a, b))
ends = [h for (i, j), pair in ranges.items() if board[i][j] == "K" for h in pair]
print(max(ends) - min(ends))
