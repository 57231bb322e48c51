a, b = int(input()), input()
for factor in (*reversed(b), b):
    print(a * int(factor))
