# A sum is counted as soon as it equals the target, even with numbers still unused.
def solution(numbers, target):
    def dfs(index, total):
        if total == target:
            return 1
        if index == len(numbers):
            return 0
        return dfs(index + 1, total + numbers[index]) + dfs(index + 1, total - numbers[index])

    return dfs(0, 0)
