# The post office's own height is never compared with the window.
import sys

sys.setrecursionlimit(10**4)
N, *words = sys.stdin.read().split()
N = int(N)
village = "".join(words[:N])
ground = list(map(int, words[N:]))


def count_houses(row, col, unvisited):
    found = village[row * N + col] == "K"
    for r in (row - 1, row, row + 1):
        for c in (col - 1, col, col + 1):
            if 0 <= c < N and r * N + c in unvisited:
                unvisited.remove(r * N + c)
                found += count_houses(r, c, unvisited)
    return found


values = sorted(set(ground))
answer, lo, hi = values[-1], 0, 0
while lo <= hi < len(values):
    inside = {i for i in range(N * N) if values[lo] <= ground[i] <= values[hi]}
    if count_houses(*divmod(village.index("P"), N), inside) == village.count("K"):
        answer = min(answer, values[hi] - values[lo])
        lo += 1
        hi = max(hi, lo)
    else:
        hi += 1
print(answer)
