from math import isqrt


def solve(brown: int, yellow: int) -> list[int]:
    # The sides have a known sum and product, so they are the roots of a quadratic.
    both = brown // 2 + 2
    difference = isqrt(max(0, both * both - 4 * (brown + yellow)))
    return [(both + difference) // 2, (both - difference) // 2]


def valid(brown: int, yellow: int) -> bool:
    """Some carpet must have that many squares of each colour."""
    width, height = solve(brown, yellow)
    return (width - 2) * (height - 2) == yellow and width * height == brown + yellow
