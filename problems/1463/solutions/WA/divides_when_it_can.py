# Divides whenever it can, though subtracting first is sometimes quicker.
n = int(input())
operations = 0
while n > 1:
    n = n // 3 if n % 3 == 0 else n // 2 if n % 2 == 0 else n - 1
    operations += 1
print(operations)
