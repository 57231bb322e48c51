import sys

_, *times = map(int, sys.stdin.read().split())
held, taken_from = 0, 2**31
for start, end in sorted(zip(times[::2], times[1::2], strict=True), reverse=True):
    if end <= taken_from:
        held += 1
        taken_from = start
print(held)
