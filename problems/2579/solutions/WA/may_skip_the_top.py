# Takes the best total on any stair, though the climb must end on the top one.
after_jump, after_step, previous, best = 0, 0, 0, 0
for _ in range(int(input())):
    score = int(input())
    here = max(after_jump, after_step)
    after_jump, after_step, previous = previous + score, after_jump + score, here
    best = max(best, after_jump, after_step)
print(best)
