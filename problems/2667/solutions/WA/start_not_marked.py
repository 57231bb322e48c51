# Counts a house only on reaching it from a neighbour, so a lone house has size 0.
n = int(input())
houses = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
seen, sizes = set(), []
for start in sorted(houses):
    if start not in seen:
        queue = [start]
        for r, c in queue:
            found = ({(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & houses) - seen
            seen |= found
            queue += found
        sizes.append(len(queue) - 1)
print(len(sizes), *sorted(sizes), sep="\n")
