# Recurses once a cell without raising Python's recursion limit.
def erase(cells, r, c, colour):
    if cells.get((r, c)) != colour:
        return 0
    del cells[r, c]
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        erase(cells, y, x, colour)
    return 1


def count(rows):
    cells = {(r, c): colour for r, row in enumerate(rows) for c, colour in enumerate(row)}
    return sum(erase(cells, r, c, colour) for (r, c), colour in list(cells.items()))


rows = [input() for _ in range(int(input()))]
print(count(rows), count([row.replace("G", "R") for row in rows]))
