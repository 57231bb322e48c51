queue = []
for _ in range(int(input())):
    word, *values = input().split()
    queue += values
    ends = queue or [-1]
    answers = {"size": len(queue), "empty": int(not queue), "back": ends[-1]}
    if word != "push":
        print(answers.get(word, ends[0]))
    if word == "pop":
        del queue[:1]
