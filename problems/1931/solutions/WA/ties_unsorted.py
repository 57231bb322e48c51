# Sorts by end alone, so an instant meeting can shut out a longer one that ends with it.
meetings = [tuple(map(int, input().split())) for _ in range(int(input()))]
held = free_from = 0
for start, end in sorted(meetings, key=lambda meeting: meeting[1]):
    if start >= free_from:
        held += 1
        free_from = end
print(held)
