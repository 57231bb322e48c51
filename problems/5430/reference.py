from typing import Any


def _run(program: str, array: list[int]) -> str:
    # The runs of D between one R and the next take from the front and the back in turn.
    drops = [len(run) for run in program.split("R")]
    if sum(drops) > len(array):
        return "error"
    left = array[sum(drops[::2]) : len(array) - sum(drops[1::2])]
    return str(left if len(drops) % 2 else left[::-1]).replace(" ", "")


def solve(cases: list[dict[str, Any]]) -> list[str]:
    return [_run(case["program"], case["array"]) for case in cases]
