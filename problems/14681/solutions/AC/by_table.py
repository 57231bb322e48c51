x, y = int(input()), int(input())
print([[3, 2], [4, 1]][x > 0][y > 0])
