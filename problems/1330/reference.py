def solve(a: int, b: int) -> str:
    if a == b:
        return "=="
    return ">" if a > b else "<"
