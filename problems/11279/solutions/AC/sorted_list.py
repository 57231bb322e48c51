from bisect import insort

kept = []
for _ in range(int(input())):
    if x := int(input()):
        insort(kept, x)
    else:
        print(kept.pop() if kept else 0)
