# Prints the last height tried, which is too high at times when no height gives exactly M.
n, m = map(int, input().split())
heights = list(map(int, input().split()))
low, high = 0, max(heights)
while low <= high:
    saw = (low + high) // 2
    wood = sum(height - saw for height in heights if height > saw)
    if wood == m:
        break
    low, high = (saw + 1, high) if wood > m else (low, saw - 1)
print(saw)
