import sys

n, *votes = map(int, sys.stdin)
dropped = round(n * 0.15)
kept = sorted(votes)[dropped : n - dropped]
print(round(sum(kept) / len(kept)) if n else 0)
