"""A slip in a stored test is the problem's fault."""

import pytest

from judge.engine.judging import judge
from judge.engine.oracle import Oracle
from judge.problem.library import find_problem
from tests.judging import RIGHT_SUM, source, write_sum_problem


def judge_with(session, write, changes):
    problem = find_problem(write_sum_problem(write, changes), session.config)
    with Oracle(session, problem) as oracle:
        return judge(oracle, source("python", RIGHT_SUM))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"samples/1.in": ""}, "sample-1 is invalid"),
        ({"samples/1.in": "2\n1 two\n", "reference.py": ""}, "sample-1 is invalid"),
        ({"samples/1.out": ""}, "the reference fails sample-1"),
        ({"tests/typo.in": "1\n5\n", "tests/typo.out": "6\n"}, "the reference fails typo"),
    ],
)
def test_it_is_named_and_no_solution_is_blamed(session, write, changes, cause):
    for _ in range(2):  # the second time with whatever the first has cached
        judgement = judge_with(session, write, changes)
        assert judgement.verdict == "JE"
        assert cause in judgement.message


def test_stored_answers_stand_where_the_reference_gives_none(session, write):
    changes = {
        "problem.yaml": "title: Sum",
        "reference.py": "def solve(text):\n    raise MemoryError",
    }
    assert judge_with(session, write, changes).verdict == "AC"


def test_an_answer_over_the_output_limit(cli, write):
    write("judge.yaml", "output_limit: 0.001")
    write("long/1.in", "1\n")
    write("long/1.out", "7\n" * 1000)
    done = cli("run", "long", write("right.py", "print('7\\n' * 1000)"), "--json")
    assert (done.returncode, done.json["verdict"]) == (3, "JE")
    assert "over the output limit" in done.json["message"]
