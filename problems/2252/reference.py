from graphlib import TopologicalSorter

Rules = list[tuple[int, int]]


def solve(n: int, rules: Rules) -> list[list[int]]:
    sorter = TopologicalSorter[int](dict.fromkeys(range(1, n + 1), ()))
    for front, behind in rules:
        sorter.add(behind, front)
    return [list(sorter.static_order())]


def check(output: str, n: int, rules: Rules) -> str | None:
    line = output.split()
    if sorted(line) != sorted(map(str, range(1, n + 1))):
        return f"the line must hold each of the students 1 to {n} once"
    place = {int(student): at for at, student in enumerate(line)}
    for front, behind in rules:
        if place[front] > place[behind]:
            return f"student {front} must stand in front of student {behind}"
    return None
