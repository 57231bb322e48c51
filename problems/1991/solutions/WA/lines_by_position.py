# Takes the i-th line to describe the i-th letter.
lines = [input().split() for _ in range(int(input()))]


def walk(node, place):
    if node == ".":
        return ""
    parts = [walk(child, place) for child in lines[ord(node) - ord("A")][1:]]
    parts.insert(place, node)
    return "".join(parts)


for place in range(3):
    print(walk("A", place))
