n = int(input())
wins = [False]
for left in range(1, n + 1):
    wins.append(any(take <= left and not wins[left - take] for take in (1, 3)))
print("SK" if wins[n] else "CY")
