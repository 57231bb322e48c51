n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
houses = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]


def best(i, left, nearest):
    if left == 0 or i == len(shops):
        return sum(nearest)
    y, x = shops[i]
    kept = [min(d, abs(r - y) + abs(c - x)) for d, (r, c) in zip(nearest, houses, strict=True)]
    return min(best(i + 1, left - 1, kept), best(i + 1, left, nearest))


print(best(0, m, [1000] * len(houses)))
