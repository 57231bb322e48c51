print(*max((int(input()), place) for place in range(1, 10)), sep="\n")
