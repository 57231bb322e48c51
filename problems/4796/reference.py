def solve(cases: list[tuple[int, int, int]]) -> list[str]:
    return [
        f"Case {number}: {days // period * allowed + min(days % period, allowed)}"
        for number, (allowed, period, days) in enumerate(cases, 1)
    ]
