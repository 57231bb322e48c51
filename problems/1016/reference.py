from math import isqrt


def solve(low: int, high: int) -> int:
    divisible = bytearray(high - low + 1)
    for root in range(2, isqrt(high) + 1):
        square = root * root
        first = -low % square
        if first <= high - low:
            divisible[first::square] = b"\1" * len(range(first, len(divisible), square))
    return divisible.count(0)
