"""A small random input to 1916, as a learner would write it for a stress test."""

import random
import sys

random.seed(sys.argv[1] if sys.argv[1:] else None)
n = random.randint(2, 8)
edges = [(city, city + 1) for city in range(1, n)]
edges += [(random.randint(1, n), random.randint(1, n)) for _ in range(random.randint(0, 12))]
print(n, len(edges), sep="\n")
for u, v in edges:
    print(u, v, random.randint(0, 20))
print(1, n)
