from string import ascii_lowercase


def solve(word: str) -> list[list[int]]:
    return [[word.find(letter) for letter in ascii_lowercase]]
