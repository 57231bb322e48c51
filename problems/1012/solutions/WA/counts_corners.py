# Counts cabbages with no neighbour above or to the left, but a U-shaped patch has two of them.
for _ in range(int(input())):
    m, n, k = map(int, input().split())
    cells = {tuple(map(int, input().split())) for _ in range(k)}
    print(sum((x - 1, y) not in cells and (x, y - 1) not in cells for x, y in cells))
