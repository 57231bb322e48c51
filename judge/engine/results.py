"""What judging finds."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from judge.blob import Blob
from judge.files import KB, MB
from judge.problem.compare import Check
from judge.problem.model import Test
from judge.sandbox.model import Limits
from judge.verdict import Verdict

FULL_SCORE = 100
MAX_EXAMPLE_BYTES = 16 * MB
KEPT_OUTPUT_BYTES = 64 * KB


class Scored(Check, frozen=True):
    """The verdict of a checker that gives points."""

    share: float = 0  # of the test's worth


class TestResult(Struct, frozen=True):
    __test__ = False  # for pytest, in users' own tests

    test: Test
    verdict: Verdict
    time_ms: int = 0
    memory_kb: int = 0
    reason: str = ""
    output: Blob = Blob()  # its start, and only of a failure
    stderr: str = ""
    scored: float | None = None  # the share that a checker gave

    @property
    def share(self) -> float:
        """How much of the test's worth it earned."""
        return float(self.verdict is Verdict.AC) if self.scored is None else self.scored

    @property
    def name(self) -> str:
        return self.test.name

    @property
    def sample(self) -> bool:
        return self.test.sample


def first_failure(results: Iterable[TestResult]) -> TestResult | None:
    return next((result for result in results if result.verdict is not Verdict.AC), None)


class Counterexample(Struct, frozen=True):
    """A valid input on which a fresh process has failed."""

    input: str
    expected: str
    actual: str
    verdict: Verdict
    reason: str = ""
    stderr: str = ""
    test: str = ""  # the test or the generated case that it came from
    shrunk_from: int | None = None  # the tokens in that
    failed_runs: tuple[int, int] | None = None  # so many of so many, if it only sometimes fails
    path: Path | None = None  # where the input is saved

    @classmethod
    def of(cls, result: TestResult) -> "Counterexample | None":
        test = result.test
        if max(test.input.size, test.answer.size) > MAX_EXAMPLE_BYTES:
            return None
        texts = (test.input.text(), test.answer.text(), result.output.text())
        return cls(*texts, result.verdict, result.reason, result.stderr, test.name)


class SubtaskScore(Struct, frozen=True):
    name: str
    score: float
    max_score: float
    solved: bool
    unmet: tuple[str, ...] = ()  # the subtasks that it needs and that were not solved


class Judgement(Struct, frozen=True, kw_only=True):
    verdict: Verdict
    score: float = 0
    max_score: float = FULL_SCORE
    tests: list[TestResult] = []
    subtasks: list[SubtaskScore] = []
    skipped: int = 0  # tests that were not run, since they could not change the verdict
    limits: Limits | None = None
    message: str = ""  # the compiler's, or the cause of a JE
    failing_input: str | None = None  # of a JE
    counterexample: Counterexample | None = None

    @property
    def failure(self) -> TestResult | None:
        return first_failure(self.tests)
