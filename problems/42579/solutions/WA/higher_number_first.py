# Sorting (plays, number) in reverse puts the higher number first among equal plays.
def solution(genres, plays):
    songs = {}
    for i, genre in enumerate(genres):
        songs.setdefault(genre, []).append((plays[i], i))
    answer = []
    for group in sorted(songs.values(), key=lambda group: -sum(count for count, _ in group)):
        answer += [i for _, i in sorted(group, reverse=True)[:2]]
    return answer
