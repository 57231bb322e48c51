from random import Random

Input = dict[str, object]


def three_would_fit(rng: Random) -> Input:
    return {"people": [40, 40, 40], "limit": 240}


def light_with_heavy(rng: Random) -> Input:
    return {"people": [40, 50, 150, 160], "limit": 200}


def nobody_shares(rng: Random) -> Input:
    """A search for each person's partner passes everyone else in vain."""
    return {"people": rng.choices(range(121, 241), k=50_000), "limit": 240}


def near_half_the_limit(rng: Random, size: int) -> Input:
    half, spread = rng.randint(80, 120), rng.choice((1, 5, 40))
    people = rng.choices(range(half - spread, half + spread + 1), k=min(size + 1, 50_000))
    return {"people": people, "limit": 2 * half}
