import pytest

from judge import api
from judge.errors import UsageError
from tests.judging import RIGHT_SUM, WRONG_SUM, write_sum_problem


def test_run(write):
    problem = write_sum_problem(write)
    assert api.run(problem, write("right.py", RIGHT_SUM)).verdict == api.Verdict.AC
    assert api.run(None, write("sum/wrong.py", WRONG_SUM)).counterexample.input == "2\n1 1\n"


def test_stress(write):
    found = api.stress(write_sum_problem(write), write("right.py", RIGHT_SUM), cases=20, seed=1)
    assert (found.verdict, found.cases) == ("AC", 20)


@pytest.mark.parametrize(
    "options", [{"lang": "cobol"}, {"time_limit": -1}, {"memory_limit": float("nan")}, {"jobs": 0}]
)
def test_a_wrong_call_raises(write, options):
    with pytest.raises(UsageError):
        api.run("1916", write("a.py", ""), **options)
