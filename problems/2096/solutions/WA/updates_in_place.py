# Overwrites the totals one by one, so a later column builds on this row instead of the last.
high, low = [0, 0, 0], [0, 0, 0]
for _ in range(int(input())):
    for column, digit in enumerate(map(int, input().split())):
        above = slice(max(column - 1, 0), column + 2)
        high[column] = digit + max(high[above])
        low[column] = digit + min(low[above])
print(max(high), min(low))
