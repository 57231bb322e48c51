from collections import Counter


def _totals(genres: list[str], plays: list[int]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for genre, count in zip(genres, plays, strict=True):
        totals[genre] += count
    return totals


def solve(genres: list[str], plays: list[int]) -> list[int]:
    album: dict[str, list[int]] = {genre: [] for genre, _ in _totals(genres, plays).most_common()}
    for song in sorted(range(len(plays)), key=lambda song: -plays[song]):
        album[genres[song]].append(song)
    return [song for songs in album.values() for song in songs[:2]]


def valid(genres: list[str], plays: list[int]) -> bool:
    """There must be fewer than 100 genres, and no two with the same total of plays."""
    totals = _totals(genres, plays)
    return len(set(totals.values())) == len(totals) < 100
