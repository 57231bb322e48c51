"""Small problems, and a short way to judge a source on one."""

import textwrap
from pathlib import Path

from judge.blob import Blob
from judge.engine.judging import judge
from judge.engine.oracle import Oracle
from judge.problem.model import LimitRules, Problem, Test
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
    tests = [Test("only", Blob(given.encode()), Blob(answer.encode()))] * times
    with Oracle(session, problem) as oracle:
        return judge(oracle, solution, lambda _: tests)


def why(judgement):
    """For an assertion's message."""
    failure = judgement.failure
    return f"{failure.reason}\n{failure.stderr}" if failure else judgement.message
