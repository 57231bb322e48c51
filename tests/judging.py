"""Small problems, and a short way to judge a source on one."""

import textwrap
from pathlib import Path

from judge.blob import Blob
from judge.problem.model import LimitRules, Problem, Test
from judge.search.assess import Plan, assess
from judge.search.selection import Selection
from judge.search.suite import Suite
from judge.toolchain.source import Source

SUM_PROBLEM = {
    "problem.yaml": """
        title: Sum
        time_limit: 1
        language_bonus: false
        input:
          - n: 1..2000
          - values: {list: 0..1000000000, length: n}
    """,
    "reference.py": "def solve(values):\n    return sum(values)\n",
    "samples/1.in": "2\n1 2\n",
    "samples/1.out": "3\n",
}
RIGHT_SUM = "input()\nprint(sum(map(int, input().split())))\n"
WRONG_SUM = "input()\nprint(sum(set(map(int, input().split()))))\n"  # drops repeated values


def write_sum_problem(write, changes=None, folder="sum"):
    for name, text in (SUM_PROBLEM | (changes or {})).items():
        write(f"{folder}/{name}", text)
    return write(f"{folder}/statement.md", "Add the numbers.\n").parent


def source(language, text, name="solution"):
    return Source(name, textwrap.dedent(text), language)


class Given(Selection, frozen=True):
    """These tests, in place of the problem's."""

    given: tuple[Test, ...] = ()

    def tests(self, suite, random):
        return list(self.given)


def judge_text(
    session,
    solution,
    given="1 2\n",
    answer="3\n",
    seconds=10,
    memory_mb=256,
    signature=None,
    times=1,
):
    """The judgement on one test, under exactly these limits."""
    limits = LimitRules(seconds, memory_mb, language_bonus=False)
    problem = Problem(id="test", title="", folder=Path(), limits=limits, signature=signature)
    tests = [Test(str(n), Blob(given.encode()), Blob(answer.encode())) for n in range(times)]
    with Suite(session, problem) as suite:
        return assess(suite, solution, Plan(selection=Given(given=tuple(tests))))


def why(judgement):
    """For an assertion's message."""
    example = judgement.counterexample
    return f"{example.reason}\n{example.stderr}" if example else judgement.message
