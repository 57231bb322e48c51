def count(rows):
    picture = [[*row, "."] for row in rows] + [["."] * len(rows)]
    regions = 0
    for top in range(len(rows)):
        for left in range(len(rows)):
            colour = picture[top][left]
            if colour == ".":
                continue
            regions += 1
            stack = [(top, left)]
            while stack:
                r, c = stack.pop()
                if picture[r][c] == colour:
                    picture[r][c] = "."
                    stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return regions


rows = [input() for _ in range(int(input()))]
print(count(rows), count([row.replace("G", "R") for row in rows]))
