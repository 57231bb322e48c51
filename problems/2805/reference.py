def solve(m: int, heights: list[int]) -> int:
    # Suppose that the saw cuts exactly the tallest `count` trees; stop once that is so.
    total = count = 0
    for height in sorted(heights, reverse=True):
        if total - count * height >= m:
            break
        total += height
        count += 1
    return (total - m) // count


def valid(m: int, heights: list[int]) -> bool:
    """The heights must add up to at least M."""
    return sum(heights) >= m
