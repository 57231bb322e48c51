from operator import ne

from reference.graphs import hops


def solve(begin: str, target: str, words: list[str]) -> int:
    def one_step_from(word: str) -> list[str]:
        return [other for other in words if sum(map(ne, word, other)) == 1]

    return hops(begin, one_step_from).get(target, 0)


def valid(begin: str, target: str) -> bool:
    """begin and target must differ."""
    return begin != target
