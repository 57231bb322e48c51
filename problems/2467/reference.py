from itertools import pairwise


def solve(values: list[int]) -> str:
    # In order of distance from 0, a best pair stands side by side.
    a, b = sorted(min(pairwise(sorted(values, key=abs)), key=lambda pair: abs(sum(pair))))
    return f"{a} {b}"


def valid(values: list[int]) -> bool:
    """No value may be 0."""
    return 0 not in values


def check(output: str, answer: str, values: list[int]) -> str | None:
    words = output.split()
    if len(words) != 2 or not set(words) <= set(map(str, values)):
        return "the output must be two of the given values"
    a, b = map(int, words)
    if a >= b:
        return "the values must be different, with the smaller first"
    best = abs(sum(map(int, answer.split())))
    return (
        None if abs(a + b) == best else f"their sum is {abs(a + b)} from 0, but {best} is possible"
    )
