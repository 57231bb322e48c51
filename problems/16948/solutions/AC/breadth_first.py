n = int(input())
r1, c1, r2, c2 = map(int, input().split())
moves, queue = {(r1, c1): 0}, [(r1, c1)]
for r, c in queue:
    for dr, dc in ((-2, -1), (-2, 1), (0, -2), (0, 2), (2, -1), (2, 1)):
        cell = r + dr, c + dc
        if min(cell) >= 0 and max(cell) < n and cell not in moves:
            moves[cell] = moves[r, c] + 1
            queue.append(cell)
print(moves.get((r2, c2), -1))
