n, base = map(int, input().split())
values = [n // base**place % base for place in range(30, -1, -1)]
print("".join(chr(value + (48 if value < 10 else 55)) for value in values).lstrip("0"))
