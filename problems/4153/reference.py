def solve(triangles: list[tuple[int, int, int]]) -> list[str]:
    return ["right" if a * a + b * b == c * c else "wrong" for a, b, c in map(sorted, triangles)]
