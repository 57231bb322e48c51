from string import ascii_uppercase, digits


def solve(n: int, base: int) -> str:
    written = ""
    while n:
        n, digit = divmod(n, base)
        written = (digits + ascii_uppercase)[digit] + written
    return written
