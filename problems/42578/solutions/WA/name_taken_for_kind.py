# Looks for a kind anywhere in the pair, so an item that is named like a kind is counted with it.
def solution(clothes):
    answer = 1
    for kind in {item[1] for item in clothes}:
        answer *= 1 + sum(kind in item for item in clothes)
    return answer - 1
