import sys

input()
for line in sys.stdin:
    a, b = line.split()
    print(int(a) + int(b))
