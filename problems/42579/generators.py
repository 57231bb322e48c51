from random import Random

Input = dict[str, object]
GENRES = [first + second for first in "abcdefghi" for second in "abcdefghijk"]


def equal_plays(rng: Random) -> Input:
    return {"genres": ["folk", "jazz", "folk", "folk"], "plays": [5, 9, 5, 5]}


def won_by_the_third_song(rng: Random) -> Input:
    return {"genres": ["jazz", "folk", "folk", "jazz", "folk"], "plays": [6, 4, 5, 4, 3]}


def many_ties(rng: Random, size: int) -> Input:
    """Plays are multiples of 100, but for one song of each genre, which keeps the totals apart."""
    songs = min(size + 1, 10_000)
    genres = rng.choices(GENRES[: 1 + songs // 3], k=songs)
    plays = rng.choices(range(100, rng.choice((300, 10_000)), 100), k=songs)
    for offset, genre in enumerate(dict.fromkeys(genres)):
        plays[genres.index(genre)] += offset
    return {"genres": genres, "plays": plays}


def most_songs(rng: Random) -> Input:
    return many_ties(rng, 10_000)
