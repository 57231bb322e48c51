from reference.grids import find, region_sizes


def solve(picture: list[str]) -> str:
    red, green, blue = (find(picture, colour) for colour in "RGB")
    reds, greens, blues, alike = (len(region_sizes(c)) for c in (red, green, blue, red + green))
    return f"{reds + greens + blues} {alike + blues}"
