low, high = map(int, input().split())
divisible = set()
root = 2
while (square := root * root) <= high:
    divisible.update(range(high // square * square, low - 1, -square))
    root += 1
print(high - low + 1 - len(divisible))
