import sys

n, *votes = map(int, sys.stdin)
dropped = int(n * 3 / 20 + 0.5)
kept = sorted(votes)[dropped : n - dropped]
print(int(sum(kept) / len(kept) + 0.5) if n else 0)
