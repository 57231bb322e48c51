for number, line in enumerate(iter(input, "0 0 0"), 1):
    allowed, period, days = map(int, line.split())
    lost = days // period * (period - allowed) + max(0, days % period - allowed)
    print(f"Case {number}: {days - lost}")
