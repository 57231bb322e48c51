places = [-1] * 26
for place, letter in reversed(list(enumerate(input()))):
    places[ord(letter) - ord("a")] = place
print(*places)
