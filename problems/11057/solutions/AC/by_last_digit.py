ending = [1] * 10
for _ in range(int(input()) - 1):
    ending = [sum(ending[: digit + 1]) for digit in range(10)]
print(sum(ending) % 10007)
