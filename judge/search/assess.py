"""From a source to its judgement: the listed tests, the random cases, then a counterexample.

`run`, `grade`, `scan` and `verify` all come through here, and differ only in their `Plan`.
"""

from collections.abc import Callable

from msgspec import Struct, structs

from judge.engine.judging import FATAL_ERRORS, ended_by, judge_tests
from judge.engine.progress import Progress, quietly
from judge.engine.results import Counterexample, Judgement, TestRun
from judge.engine.runner import Runner
from judge.engine.scoring import Rules, less_one_test
from judge.search.loop import search_among
from judge.search.selection import Selection
from judge.search.suite import RandomCases, Suite
from judge.toolchain.source import Source

# Gives a judgement the counterexample that is to be shown for its failure.
Explain = Callable[[Runner, Judgement, TestRun], Judgement]


class Plan(Struct, frozen=True):
    """Which inputs a solution meets, and how they count. The defaults are those of `judge run`."""

    rules: Rules = Rules()
    selection: Selection = Selection()
    random: RandomCases = RandomCases()


def with_example(judgement: Judgement, example: Counterexample | None) -> Judgement:
    reason = example.reason if example else judgement.reason
    return structs.replace(judgement, counterexample=example, reason=reason)


def as_it_is(runner: Runner, judgement: Judgement, failure: TestRun) -> Judgement:
    """Explain a failure by the very test that failed."""
    return with_example(judgement, Counterexample.of(failure))


def assess(
    suite: Suite,
    source: Source,
    plan: Plan = Plan(),  # noqa: B008  (it is frozen)
    explain: Explain = as_it_is,
    progress: Progress = quietly,
) -> Judgement:
    progress("preparing", 0, None)
    try:
        if plan.selection.is_whole:
            suite.deriver.start_building()  # first: the solution compiles while tests are made
        building = suite.session.submit(lambda: suite.build(source))
        tests = plan.selection.tests(suite, plan.random)
        rules = structs.replace(plan.rules, with_subtasks=plan.selection.is_whole)
        progress("compiling", 0, None)
        with suite.runner(building.result()) as runner:
            judgement, failure = judge_tests(runner, tests, rules, progress)
            if failure is None and plan.selection.is_whole:
                judgement, failure = _search(suite, runner, judgement, plan, progress)
        if failure is None:
            reach = suite.reach() if plan.selection.is_whole else ()
            return structs.replace(judgement, reach=reach)
        progress("shrinking", 0, None)
        # The first runner was closed to end the runs that it still had under way.
        with suite.runner(runner.program) as runner:
            if rules.forgives_spacing:
                runner.forgive_spacing()
            return explain(runner, judgement, failure)
    except FATAL_ERRORS as error:
        return ended_by(error, suite.problem, source.language)


def _search(
    suite: Suite, runner: Runner, passed: Judgement, plan: Plan, progress: Progress
) -> tuple[Judgement, TestRun | None]:
    """Go on with the random cases. A failure among them counts as one failed test."""
    failure, cases = search_among(runner, suite.random_tests(plan.random), progress)
    judgement = structs.replace(passed, cases=cases)
    if failure is None:
        return judgement, None
    has_partial_credit = plan.rules.each_test or passed.subtasks
    score = less_one_test(passed.score, passed.counted) if has_partial_credit else 0
    reason = failure.result.reason
    return structs.replace(judgement, verdict=failure.verdict, score=score, reason=reason), failure
