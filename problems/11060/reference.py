def solve(n: int, cells: list[int]) -> int:
    jumps = reached = furthest = 0
    for place, stride in enumerate(cells[:-1]):
        furthest = max(furthest, place + stride)
        if place == reached:
            jumps, reached = jumps + 1, furthest
    return jumps if reached >= n - 1 else -1
