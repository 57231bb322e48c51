# Extends a match from the cell above or to the left, so one letter can be matched many times.
a, b = input(), input()
best = [0] * (len(b) + 1)
for letter in a:
    for j, other in enumerate(b, 1):
        best[j] = max(best[j], best[j - 1]) + (letter == other)
print(best[-1])
