def solve(changes: list[tuple[int, int]]) -> int:
    standing, count = [0], 0
    for _, height in changes:
        while standing[-1] > height:
            standing.pop()
        if standing[-1] < height:
            standing.append(height)
            count += 1
    return count


def valid(changes: list[tuple[int, int]]) -> bool:
    """The first x is 1, and each height differs from the one before."""
    rises = (changes[i][1] - changes[i - 1][1] for i in range(1, len(changes)))
    return changes[0][0] == 1 and all(rises)
