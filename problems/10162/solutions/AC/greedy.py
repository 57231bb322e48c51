left, presses = int(input()), []
for button in (300, 60, 10):
    presses.append(left // button)
    left %= button
print(*([-1] if left else presses))
