# Lets a red region take in green cells, but not a green region take in red ones.
n = int(input())
picture = {(r, c): colour for r in range(n) for c, colour in enumerate(input())}
counts = []
for alike in ({"R": "R", "G": "G", "B": "B"}, {"R": "RG", "G": "G", "B": "B"}):
    left = dict(picture)
    counts.append(0)
    for start, colour in picture.items():
        if left.pop(start, None):
            counts[-1] += 1
            queue = [start]
            for r, c in queue:
                for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if left.get(near, ".") in alike[colour]:
                        del left[near]
                        queue.append(near)
print(*counts)
