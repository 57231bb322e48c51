r, c, k = map(int, input().split())
free = {(y, x) for y in range(r) for x, cell in enumerate(input()) if cell == "."}
walks = [[(r - 1, 0)]]
for _ in range(k - 1):
    longer = []
    for walk in walks:
        y, x = walk[-1]
        steps = {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
        longer += [[*walk, cell] for cell in steps & free if cell not in walk]
    walks = longer
print(sum(walk[-1] == (0, c - 1) for walk in walks))
