def solve(meetings: list[tuple[int, int]]) -> int:
    held = free_from = 0
    for end, start in sorted((end, start) for start, end in meetings):
        if start >= free_from:
            held += 1
            free_from = end
    return held
