from collections import Counter


def solve(participant: list[str], completion: list[str]) -> str:
    (missing,) = Counter(participant) - Counter(completion)
    return missing
