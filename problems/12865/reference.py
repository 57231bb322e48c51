def solve(k: int, items: list[tuple[int, int]]) -> int:
    # Only loads that are worth more than every lighter load matter, and those are few.
    loads = [(0, 0)]
    for weight, value in items:
        candidates = loads + [(w + weight, v + value) for w, v in loads if w + weight <= k]
        loads = [(0, 0)]
        for load in sorted(candidates):
            if load[1] > loads[-1][1]:
                loads.append(load)
    return loads[-1][1]
