"""Every bundled problem is sound.

`judge verify` checks more, but takes seconds a problem, most of them to derive tests from its
description. Here those are derived only for a wrong solution that passes everything else.
"""

import pytest

from judge.config import BUNDLED
from judge.engine.judging import judge_tests
from judge.engine.roles.interfaces import Recipe
from judge.engine.scoring import ANY_FAILURE, Rules
from judge.problem.library import find_problem
from judge.search.audit import first_flaw
from judge.search.suite import Suite

IDS = sorted(spec.parent.name for spec in BUNDLED.glob("problems/*/problem.yaml"))
SIZES = (2, 4, 8, 15)
SMALL_BYTES = 20_000


def test_there_are_186():
    assert len(IDS) == 186


@pytest.mark.parametrize("problem_id", IDS)
def test_problem(session, need, problem_id):
    problem = find_problem(problem_id, session.config)
    assert problem.titles.keys() >= problem.statements.keys() == {"en", "ko"}
    assert any("AC" in solution.verdicts for solution in problem.solutions)
    with Suite(session, problem) as suite:
        samples = suite.samples()
        assert first_flaw(suite.roles, samples) == ""
        tests = samples + generated_tests(suite.roles)
        for solution in problem.solutions:
            source = solution.script.read(session.config)
            need(source.language)
            with suite.runner(suite.build(source)) as runner:
                verdict = verdict_of(suite, runner, solution.verdicts, tests)
            assert verdict in solution.verdicts, source.name


def generated_tests(roles):
    """Every fixed test and a few inputs from each random generator. An invalid one raises."""
    catalogue = roles.generator.catalogue
    recipes = [Recipe(name, size, size) for name in catalogue.random for size in SIZES]
    tests = list(roles.random_tests(recipes, probing=False))
    assert tests
    for name in catalogue.fixed:
        tests += [roles.generated_test(name, given) for given in roles.generator.fixed_inputs(name)]
    return sorted(tests, key=lambda test: test.input.size)


def verdict_of(suite, runner, expected, tests):
    if "AC" in expected:
        return judged(runner, [test for test in tests if test.input.size <= SMALL_BYTES])
    verdict = judged(runner, tests)
    return judged(runner, suite.tests()) if verdict == "AC" else verdict


def judged(runner, tests):
    judgement, _ = judge_tests(runner, tests, Rules(stop_at=ANY_FAILURE))
    return judgement.verdict
