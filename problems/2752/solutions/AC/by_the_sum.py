numbers = list(map(int, input().split()))
print(min(numbers), sum(numbers) - min(numbers) - max(numbers), max(numbers))
