import sys

k, n, *cables = map(int, sys.stdin.read().split())
length = 0
for bit in reversed(range(31)):
    longer = length + 2**bit
    if sum(cable // longer for cable in cables) >= n:
        length = longer
print(length)
