def solve(name: str) -> str:
    return f"{name}??!"
