def ways(n):
    if n <= 0:
        return int(n == 0)
    return ways(n - 1) + ways(n - 2) + ways(n - 3)


for _ in range(int(input())):
    print(ways(int(input())))
