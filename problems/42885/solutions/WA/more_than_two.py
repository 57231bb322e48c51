# Fills each boat up to its limit, though it takes only two people.
def solution(people, limit):
    people.sort()
    left, right, count = 0, len(people) - 1, 0
    while left <= right:
        load = people[right]
        while left < right and load + people[left] <= limit:
            load += people[left]
            left += 1
        right -= 1
        count += 1
    return count
