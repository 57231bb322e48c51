from bisect import bisect_left

n = int(input())
numbers = sorted(map(int, input().split()))
input()
answers = []
for query in map(int, input().split()):
    i = bisect_left(numbers, query)
    answers.append("1" if i < n and numbers[i] == query else "0")
print("\n".join(answers))
