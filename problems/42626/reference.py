from bisect import bisect_left, bisect_right


def solve(scoville: list[int], K: int) -> int:
    dishes, mixes = sorted(scoville), 0
    while dishes[0] < K:
        if len(dishes) == 1:
            return -1
        # No mix is milder than the first, so the dishes up to that heat pair off in one sweep.
        ready = bisect_right(dishes, dishes[0] + 2 * dishes[1])
        pairs = min(ready // 2, (bisect_left(dishes, K) + 1) // 2)
        mixed = [dishes[at] + 2 * dishes[at + 1] for at in range(0, 2 * pairs, 2)]
        dishes = sorted(dishes[2 * pairs :] + mixed)
        mixes += pairs
    return mixes
