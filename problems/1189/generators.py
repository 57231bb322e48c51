from random import Random

Input = dict[str, object]


def few_blocks(rng: Random, size: int) -> Input:
    r, c = rng.randint(1, min(size + 1, 5)), rng.randint(1, min(size + 1, 5))
    cells = [rng.choices(".T", (9, 1), k=c) for _ in range(r)]
    cells[-1][0] = cells[0][-1] = "."
    k = rng.randrange(r + c - 1, r * c + 1, 2)  # any other length has no walk
    return {"k": k, "grid": ["".join(row) for row in cells]}
