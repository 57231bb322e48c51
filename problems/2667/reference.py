from reference.grids import find, region_sizes


def solve(land: list[str]) -> list[int]:
    sizes = region_sizes(find(land, "1"))
    return [len(sizes), *sizes]
