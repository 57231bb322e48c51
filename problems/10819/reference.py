def solve(n: int, numbers: list[int]) -> int:
    # The best order zigzags. A peak counts twice, a valley minus twice, and each end only once.
    half = n // 2 - 1
    middles = [[-1, 1]] if n % 2 == 0 else [[-1, -1, 2], [-2, 1, 1]]
    return max(
        sum(weight * x for weight, x in zip(weights, sorted(numbers), strict=True))
        for weights in ([-2] * half + middle + [2] * half for middle in middles)
    )
