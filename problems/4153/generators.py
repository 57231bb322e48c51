from random import Random

Input = dict[str, object]


def nearly_right(rng: Random, size: int) -> Input:
    triangles = []
    for _ in range(min(size, 1000)):
        p = rng.randint(2, rng.choice((4, 120)))
        q = rng.randint(1, p - 1)
        sides = [p * p - q * q, 2 * p * q, p * p + q * q + rng.choice((-1, 0, 0, 1))]
        triangles.append(tuple(rng.sample(sides, 3)))
    return {"triangles": triangles}
