print(sum(sum(divmod(int(digit), 5)) for digit in str(1000 - int(input()))))
