# Stores the children of slot i at 2i and 2i + 1, so a deep tree runs off the end of the list.
tree = ["."] * 1024
tree[1] = "A"
for _ in range(int(input())):
    node, left, right = input().split()
    slot = tree.index(node)
    tree[2 * slot], tree[2 * slot + 1] = left, right


def walk(slot, layout):
    if tree[slot] == ".":
        return ""
    return layout.format(tree[slot], walk(2 * slot, layout), walk(2 * slot + 1, layout))


for layout in ("{0}{1}{2}", "{1}{0}{2}", "{1}{2}{0}"):
    print(walk(1, layout))
