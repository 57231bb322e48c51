"""From a source to its verdict."""

from collections.abc import Callable, Collection, Sequence

from msgspec import structs

from judge.engine.oracle import Oracle
from judge.engine.results import (
    FULL_SCORE,
    Counterexample,
    Judgement,
    SubtaskScore,
    TestResult,
    first_failure,
)
from judge.engine.runner import Runner
from judge.engine.suite import load_tests
from judge.errors import MachineError, ProblemError
from judge.problem.model import Problem, Test
from judge.toolchain.families import CompileError
from judge.toolchain.source import Source
from judge.verdict import Verdict

Progress = Callable[[str, int, int | None], None]  # what is going on, how much is done, of how much
ANY_FAILURE = frozenset(Verdict) - {Verdict.AC}
STOPPERS = (CompileError, ProblemError, MachineError)  # each ends judging with CE or JE


def quietly(*_: object) -> None:
    """The progress of a caller that shows none."""


def judge(
    oracle: Oracle,
    source: Source,
    choose_tests: Callable[[Oracle], Sequence[Test]] = load_tests,
    stop_at: Collection[Verdict] = (Verdict.TLE,),
    progress: Progress = quietly,
) -> Judgement:
    """Run the tests, in order, until one gets a verdict in `stop_at`.

    With subtasks, such a verdict skips only the tests that can no longer change the score.
    """
    session = oracle.session
    progress("preparing", 0, None)
    building = session.submit(lambda: session.build(source, oracle.problem.signature))
    try:
        tests = choose_tests(oracle)
        progress("compiling", 0, None)
        with Runner(oracle, building.result()) as runner:
            if oracle.problem.subtasks and [test.name for test in tests] == oracle.test_names:
                results, subtasks = _run_subtasks(runner, tests, stop_at, progress)
            else:
                results, subtasks = _run_tests(runner, tests, stop_at, progress), []
    except STOPPERS as error:
        return structs.replace(stopped_by(error), max_score=max_score(oracle.problem))
    failure = first_failure(results)
    return Judgement(
        verdict=failure.verdict if failure else Verdict.AC,
        score=round(sum(part.score for part in subtasks), 6)
        if subtasks
        else 0
        if failure
        else FULL_SCORE,
        max_score=max_score(oracle.problem) if subtasks else FULL_SCORE,
        subtasks=subtasks,
        tests=results,
        skipped=len(tests) - len(results),
        limits=runner.limits,
        counterexample=Counterexample.of(failure) if failure else None,
    )


def max_score(problem: Problem) -> float:
    return round(sum(subtask.points for subtask in problem.subtasks), 6) or FULL_SCORE


def stopped_by(error: Exception) -> Judgement:
    return Judgement(
        verdict=Verdict.CE if isinstance(error, CompileError) else Verdict.JE,
        message=str(error),
        failing_input=error.failing_input if isinstance(error, ProblemError) else None,
    )


def _run_tests(
    runner: Runner, tests: Sequence[Test], stop_at: Collection[Verdict], progress: Progress
) -> list[TestResult]:
    results: list[TestResult] = []
    for result in runner.oracle.session.map(runner.run, tests):
        results.append(result)
        progress("testing", len(results), len(tests))
        if result.verdict in stop_at:
            break
    return results


def _run_subtasks(
    runner: Runner, tests: Sequence[Test], stop_at: Collection[Verdict], progress: Progress
) -> tuple[list[TestResult], list[SubtaskScore]]:
    from judge.engine.scoring import Tally

    tally = Tally(runner.oracle.problem.subtasks, runner.oracle.test_names)

    def run(test: Test) -> TestResult | None:
        return None if tally.is_moot(test.name) else runner.run(test)

    results = []
    for done, result in enumerate(runner.oracle.session.map(run, tests), 1):
        progress("testing", done, len(tests))
        # A worker may have started it too early to know, and timing must not change the list.
        if result and not tally.is_moot(result.name):
            results.append(result)
            tally.add(result)
            if result.verdict in stop_at:
                tally.give_up_after(result)
    return results, tally.scores()
