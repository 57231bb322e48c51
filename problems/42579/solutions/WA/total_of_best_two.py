# Genres are ranked by their two best songs instead of by all of their songs.
def solution(genres, plays):
    order = sorted(range(len(plays)), key=lambda i: (-plays[i], i))
    best = [[i for i in order if genres[i] == genre][:2] for genre in sorted(set(genres))]
    best.sort(key=lambda pair: sum(plays[i] for i in pair), reverse=True)
    return [i for pair in best for i in pair]
