print(input() + "??!")
