# Adds the shop that helps most, one at a time; the best single shop need not be in the best pair.
n, m = map(int, input().split())
city = {(r, c): cell for r in range(n) for c, cell in enumerate(input().split())}
houses = [place for place in city if city[place] == "1"]


def total(shops):
    return sum(min(abs(r - y) + abs(c - x) for y, x in shops) for r, c in houses)


kept = []
for _ in range(m):
    kept = min(([*kept, place] for place in city if city[place] == "2"), key=total)
print(total(kept))
