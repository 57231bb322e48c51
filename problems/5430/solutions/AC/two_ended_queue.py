from collections import deque

for _ in range(int(input())):
    program, n, text = input(), int(input()), input()
    array = deque(text[1:-1].split(",") if n else [])
    backwards = False
    try:
        for command in program:
            if command == "R":
                backwards = not backwards
            elif backwards:
                array.pop()
            else:
                array.popleft()
    except IndexError:
        print("error")
    else:
        print("[" + ",".join(reversed(array) if backwards else array) + "]")
