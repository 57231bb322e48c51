n = int(input())
land = [list(input()) for _ in range(n)]


def flood(r, c):
    if not (0 <= r < n and 0 <= c < n) or land[r][c] == "0":
        return 0
    land[r][c] = "0"
    return 1 + flood(r + 1, c) + flood(r - 1, c) + flood(r, c + 1) + flood(r, c - 1)


sizes = [flood(r, c) for r in range(n) for c in range(n) if land[r][c] == "1"]
print(len(sizes), *sorted(sizes), sep="\n")
