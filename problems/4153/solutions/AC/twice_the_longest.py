while any(sides := [int(word) ** 2 for word in input().split()]):
    print("right" if sum(sides) == 2 * max(sides) else "wrong")
