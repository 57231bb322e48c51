def solve(n: int, votes: list[int]) -> int:
    dropped = _rounded(15 * n, 100)
    kept = sorted(votes)[dropped : n - dropped]
    return _rounded(sum(kept), len(kept)) if kept else 0


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
