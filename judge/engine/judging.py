"""The one judging loop. Every command's verdict on a list of tests comes from here."""

from collections.abc import Iterable, Sequence

from judge.engine.guesses import Guesses
from judge.engine.near_misses import with_near_miss
from judge.engine.once import Once
from judge.engine.progress import Progress, quietly
from judge.engine.results import FULL_SCORE, Judgement, TestResult, TestRun, Transcript
from judge.engine.runner import Runner
from judge.engine.scoring import Rules, Tally, less_one_test
from judge.engine.warm import SMALL_BYTES
from judge.errors import JudgeError, MachineError, ProblemError
from judge.problem.model import Problem, Subtask, Test
from judge.toolchain.families import CompileError
from judge.verdict import Verdict

FATAL_ERRORS = (CompileError, ProblemError, MachineError)  # each ends judging with CE or JE


def judge_tests(
    runner: Runner, tests: Sequence[Test], rules: Rules, progress: Progress = quietly
) -> tuple[Judgement, TestRun | None]:
    """Judge the tests in order, as far as the stop rule allows. Also gives the first failure."""
    problem = runner.roles.problem
    names = [test.name for test in tests]
    subtasks = rules.subtasks(problem, tests)
    tally = Tally(subtasks, names, rules)
    results: list[TestResult] = []
    failure = transcript = None
    guesses = Guesses(runner.roles)
    if rules.forgives_spacing:
        runner.forgive_spacing()

    # People compare solutions by their time and memory on it, which only a fresh process shows.
    largest = max(tests, key=lambda test: test.input.size)
    largest_run = Once(lambda: runner.judge(largest, fresh=True))

    def judge_unless_moot(test: Test) -> TestRun | None:
        if tally.is_moot(test):
            return None
        is_large = test.input.size > SMALL_BYTES
        if is_large and test is largest:
            return largest_run.get()
        if is_large and rules.each_test and runner.gains_by_pacing and not tally.is_moot(largest):
            largest_run.get()  # it will be needed anyway, and shows the pace for this one
        return runner.judge(test, fresh=rules.with_transcript)

    for done, run in enumerate(runner.roles.session.map(judge_unless_moot, tests), 1):
        progress("testing", done, len(tests))
        # A worker may have started it too early to know, and timing must not change the list.
        if run is None or tally.is_moot(run.test):
            continue
        results.append(with_near_miss(run, problem))
        guesses.add(run)
        tally.add(run.result)
        if failure is None and not run.result.passed:
            failure = run
        if rules.with_transcript:
            transcript = Transcript(run.output.text(), run.stderr)
        if tally.is_over:
            break
    scores = tally.scores()
    score = round(sum(part.score for part in scores), 6)
    has_subtasks = subtasks is problem.subtasks
    counted = len(tests if has_subtasks else rules.earning(tests))
    guess = None if rules.guesses_earn else guesses.find()
    if guess:
        score = 0
    elif failure and not has_subtasks and score == FULL_SCORE:
        score = less_one_test(score, counted)  # only a sample failed
    judgement = Judgement(
        verdict=failure.verdict if failure else _verdict_of_passes(results),
        problem=problem.id,
        language=runner.program.source.language,
        leniencies=runner.program.leniencies,
        score=score,
        max_score=_worth(subtasks),
        tests=results,
        subtasks=scores if has_subtasks else [],
        counted=counted,
        guess=guess,
        skipped=len(tests) - len(results),
        limits=runner.limits,
        transcript=transcript,
        reason=failure.result.reason if failure else "",
    )
    return judgement, failure


def ended_by(error: Exception, problem: Problem, language: str) -> Judgement:
    """The judgement of a solution that did not compile, or that could not be judged."""
    is_expected = isinstance(error, CompileError | JudgeError)
    return Judgement(
        verdict=Verdict.CE if isinstance(error, CompileError) else Verdict.JE,
        problem=problem.id,
        language=language,
        max_score=_worth(problem.subtasks),
        message=str(error) if is_expected else repr(error),
        failing_input=error.failing_input if isinstance(error, ProblemError) else None,
    )


def _verdict_of_passes(results: Iterable[TestResult]) -> Verdict:
    return Verdict.PE if any(result.is_forgiven for result in results) else Verdict.AC


def _worth(subtasks: Iterable[Subtask]) -> float:
    return round(sum(subtask.points for subtask in subtasks), 6) or FULL_SCORE
