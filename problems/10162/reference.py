def solve(seconds: int) -> str:
    if seconds % 10:
        return "-1"
    return f"{seconds // 300} {seconds % 300 // 60} {seconds % 60 // 10}"
