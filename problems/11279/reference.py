from heapq import heappop, heappush


def solve(operations: list[int]) -> list[int]:
    negated: list[int] = []
    printed = []
    for x in operations:
        if x:
            heappush(negated, -x)
        else:
            printed.append(-heappop(negated) if negated else 0)
    return printed
