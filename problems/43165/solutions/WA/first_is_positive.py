# The first number always gets a plus.
def solution(numbers, target):
    sums = [numbers[0]]
    for number in numbers[1:]:
        sums = [s + number for s in sums] + [s - number for s in sums]
    return sums.count(target)
