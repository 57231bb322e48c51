# Searches the whole list for each liquid's partner, and may find the liquid itself.
from bisect import bisect_left

input()
values = list(map(int, input().split()))
pairs = []
for value in values:
    i = bisect_left(values, -value)
    pairs += [(value, other) for other in values[max(i - 1, 0) : i + 1]]
print(*sorted(min(pairs, key=lambda pair: abs(sum(pair)))))
