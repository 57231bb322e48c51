# Looks for a sum of exactly S.
n, s = map(int, input().split())
position, total, lengths = {0: 0}, 0, []
for i, word in enumerate(input().split(), 1):
    total += int(word)
    position[total] = i
    if total - s in position:
        lengths.append(i - position[total - s])
print(min(lengths, default=0))
