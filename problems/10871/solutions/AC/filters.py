n, x = map(int, input().split())
print(*(word for word in input().split() if int(word) < x))
