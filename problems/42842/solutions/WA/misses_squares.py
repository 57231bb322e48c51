# The search stops just short of the square root, so square carpets are never found.
import math


def solution(brown, yellow):
    for height in range(3, math.ceil(math.sqrt(brown + yellow))):
        width = (brown + yellow) // height
        if (width - 2) * (height - 2) == yellow and width * height == brown + yellow:
            return [width, height]
    return []
