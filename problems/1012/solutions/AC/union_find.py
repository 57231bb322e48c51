import sys


def root(parent, cell):
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


for _ in range(int(sys.stdin.readline())):
    m, n, k = map(int, sys.stdin.readline().split())
    cells = [tuple(map(int, sys.stdin.readline().split())) for _ in range(k)]
    parent = {cell: cell for cell in cells}
    for x, y in cells:
        for near in ((x + 1, y), (x, y + 1)):
            if near in parent:
                parent[root(parent, near)] = root(parent, (x, y))
    print(sum(parent[cell] == cell for cell in cells))
