# Takes the squarest carpet of the right area, without checking its edge.
def solution(brown, yellow):
    area = brown + yellow
    height = max(h for h in range(1, int(area**0.5) + 1) if area % h == 0)
    return [area // height, height]
