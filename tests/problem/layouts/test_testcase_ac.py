import pytest

from judge.errors import ProblemError
from judge.problem.library import read_problem
from judge.search.selection import Selection
from judge.search.stress import stress
from judge.search.suite import Suite
from tests.problem.layouts.packages import ARCHIVED, LARGE, RIGHT, WRONG, judged, lay_out, python

# A stand-in for the archive's header, which shows that programs find it.
HEADER = '#include <cstdio>\ninline int number() { int n = -1; std::scanf("%d", &n); return n; }\n'
VALIDATOR = """
    #include "testlib.h"
    int main() {
        int n = number();
        for (int i = 0; i < n; i++) { int value = number(); if (value < 1 || value > 100) return 3; }
        return n >= 3 && number() == -1 ? 0 : 3;
    }
"""


@pytest.fixture
def archived(tmp_path):
    def make(files=None, where="boj/90001"):
        lay_out(tmp_path, {"third_party/testlib/testlib.h": HEADER})
        return lay_out(tmp_path / "testcase" / where, ARCHIVED | (files or {}))

    return make


def test_metadata_and_ids(config, archived):
    problem = read_problem(archived(), config)
    assert (problem.id, problem.title) == ("90001", "Sum")
    assert problem.limits.for_language("python", config.languages["python"].bonus) == (6.5, 288)
    other = read_problem(archived({"metadata.yaml": "timeLimitMs: 0"}, "koi/2019/2/high/3"), config)
    assert (other.id, other.limits.seconds, other.limits.language_bonus) == (
        "koi-2019-2-high-3",
        2,
        False,
    )


def test_among_like_references_the_quickest_to_build_is_chosen(config, archived):
    whole = "#include <bits/stdc++.h>\n"
    files = {"correct_a.cpp": f"{whole}#include <ext/rope>\n", "correct_b.cpp": whole}
    assert read_problem(archived(files), config).reference.path.name == "correct_b.cpp"


def test_every_source_of_inputs_gives_tests(session, archived):
    files = {"testcase_a.txt": LARGE, "extra.in": LARGE, "singlegen_1.py": "print('2\\n5 6')"}
    folder = archived(files)
    judgement = judged(session, folder, RIGHT)
    with Suite(session, read_problem(folder, session.config)) as suite:
        answers = {test.name: test.answer.text() for test in suite.tests()}
    assert judgement.verdict == "AC"
    assert (
        answers.items()
        >= {
            "sample_1": "3\n",
            "testcase_a": "200\n",
            "extra": "200\n",
            "singlegen_1": "11\n",
        }.items()
    )
    assert "generator_random-1" in answers


def test_stress_shrinks_with_the_validator_as_its_gate(session, archived, need):
    need("cpp")
    with Suite(
        session, read_problem(archived({"validator.cpp": VALIDATOR}), session.config)
    ) as suite:
        found = stress(suite, python(WRONG), seed=1, cases=20, remember=False)
    count, *values = found.counterexample.input.split()
    assert (count, sorted(values)) == ("3", ["1", "1", "51"])


def test_the_checker_gets_trimmed_outputs_as_on_the_site(session, archived, need):
    need("cpp")
    checker = """
        #include <cstdio>
        int main(int, char **paths) {
            char text[9];
            for (int i = 2; i <= 3; i++)
                if (std::fread(text, 1, 9, std::fopen(paths[i], "r")) != 1) return 1;
        }
    """
    folder = archived({"checker.cpp": checker, "generator_random.py": None})
    assert judged(session, folder, "print('3 ')").verdict == "AC"


def test_the_samples_need_no_helper(session, archived):
    folder = archived({"correct_basic.py": "broken(", "validator.cpp": "broken("})
    assert judged(session, folder, RIGHT, selection=Selection(samples=True)).verdict == "AC"


def test_a_problem_with_no_input(session, archived):
    files = dict.fromkeys(ARCHIVED) | {
        "metadata.yaml": "timeLimitMs: 1000\noutputOnly: true",
        "correct.py": "print('hi')",
    }
    assert [judged(session, archived(files), f"print('{w}')").verdict for w in ("hi", "ho")] == [
        "AC",
        "WA",
    ]


def test_a_missing_reference_is_named(session, archived):
    judgement = judged(session, archived({"correct_basic.py": None, "correct.cs": ""}), RIGHT)
    assert judgement.verdict == "JE"
    assert "no reference solver" in judgement.message
    assert "correct.cs" in judgement.message


def test_a_missing_checker_is_named(config, archived):
    with pytest.raises(ProblemError, match=r"no checker\.cpp"):
        read_problem(archived({"metadata.yaml": "timeLimitMs: 1\nisSpecialJudge: true"}), config)
