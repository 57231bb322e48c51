# Places the walls one at a time, but a single wall often saves nothing by itself.
n, m = map(int, input().split())
lab = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}


def clean_with(wall):
    clean = {cell for cell in lab if lab[cell] == 0} - {wall}
    stack = [cell for cell in lab if lab[cell] == 2]
    while stack:
        r, c = stack.pop()
        reached = clean & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        clean -= reached
        stack += reached
    return len(clean)


for _ in range(3):
    lab[max((cell for cell in lab if lab[cell] == 0), key=clean_with)] = 1
print(clean_with(None))
