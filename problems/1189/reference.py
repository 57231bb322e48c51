from reference.grids import beside, find


def solve(r: int, c: int, k: int, grid: list[str]) -> int:
    def ways(cell: tuple[int, int], free: set[tuple[int, int]], left: int) -> int:
        if cell == (0, c - 1) or left == 0:
            return int(cell == (0, c - 1) and left == 0)
        return sum(ways(near, free - {cell}, left - 1) for near in beside(cell) if near in free)

    return ways((r - 1, 0), set(find(grid, ".")), k - 1)


def valid(grid: list[str]) -> bool:
    """The bottom left and top right cells are free."""
    return grid[-1][0] == grid[0][-1] == "."
