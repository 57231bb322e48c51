def solve(n: int) -> str:
    return "SK" if n % 2 else "CY"  # every move changes the parity
