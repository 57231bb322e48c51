def solve(board: list[str]) -> int:
    letter = {
        (r, c): 1 << ord(held) - 65 for r, row in enumerate(board) for c, held in enumerate(row)
    }
    # Routes that end on the same cell with the same letters used go on alike.
    routes, length = {(0, 0, letter[0, 0])}, 0
    while routes:
        length += 1
        routes = {
            (*near, used | letter[near])
            for r, c, used in routes
            for near in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c))
            if near in letter and not used & letter[near]
        }
    return length
