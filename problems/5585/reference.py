def solve(price: int) -> int:
    left, count = 1000 - price, 0
    for coin in (500, 100, 50, 10, 5, 1):
        count += left // coin
        left %= coin
    return count
