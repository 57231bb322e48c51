# Counts single items and outfits of every kind, but none in between.
def solution(clothes):
    kinds = [kind for _, kind in clothes]
    full = 1
    for kind in set(kinds):
        full *= kinds.count(kind)
    return len(clothes) + (full if len(set(kinds)) > 1 else 0)
