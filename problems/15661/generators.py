from random import Random

Input = dict[str, object]


def uneven(rng: Random, size: int) -> Input:
    return _table(rng, min(3 + size, 20))


def twenty(rng: Random) -> Input:
    return _table(rng, 20)


def _table(rng: Random, n: int) -> Input:
    tops = [rng.choice((2, 10, 100)) for _ in range(n)]
    return {
        "skill": [[0 if i == j else rng.randint(1, tops[i]) for j in range(n)] for i in range(n)]
    }
