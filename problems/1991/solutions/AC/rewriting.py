# A capital stands for a subtree that is not written out yet, a small letter for one node.
pre = middle = post = "A"
for _ in range(int(input())):
    node, left, right = input().split()
    pre = pre.replace(node, node.lower() + left + right)
    middle = middle.replace(node, left + node.lower() + right)
    post = post.replace(node, left + right + node.lower())
for order in (pre, middle, post):
    print(order.replace(".", "").upper())
