# Reports an error whenever nothing is left, though emptying the array is legal.
for _ in range(int(input())):
    program, n, text = input(), int(input()), input()
    drops = [len(run) for run in program.split("R")]
    if sum(drops) >= n:
        print("error")
        continue
    left = text[1:-1].split(",")[sum(drops[::2]) : n - sum(drops[1::2])]
    print("[" + ",".join(left if len(drops) % 2 else left[::-1]) + "]")
