"""What grading finds. `Results` is the form of results.json."""

from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from judge.verdict import Verdict

FORMAT = 1
ANONYMOUS = "submitted_file"  # what a source is called while it is judged


class Example(msgspec.Struct, frozen=True):
    """An input on which a solution fails."""

    input: str
    expected: str
    actual: str
    verdict: Verdict


class TestLine(msgspec.Struct, frozen=True):
    name: str
    verdict: Verdict
    time_ms: int
    memory_kb: int
    sample: bool = False
    reason: str = ""


class Outcome(msgspec.Struct, frozen=True):
    """What judging one source found, whoever sent it."""

    verdict: Verdict
    share: float = 0.0  # of the points, under partial credit
    message: str = ""
    tests: list[TestLine] = []
    not_run: int = 0  # tests that were given up after too many time-outs
    random_cases: int = 0
    counterexample: Example | None = None
    reason: str = ""  # why the counterexample fails
    hidden: bool = False  # the counterexample and its reason would give a hidden test away

    def named(self, name: str) -> "Outcome":
        """This outcome, with its messages calling the source `name`."""
        tests = [replace(test, reason=test.reason.replace(ANONYMOUS, name)) for test in self.tests]
        message, reason = (text.replace(ANONYMOUS, name) for text in (self.message, self.reason))
        return replace(self, message=message, reason=reason, tests=tests)


class Skipped(msgspec.Struct, frozen=True):
    file: str
    reason: str


class Result(msgspec.Struct, kw_only=True):
    """One student's grade on one problem. No verdict: nothing was judged. No score: still open."""

    problem: str
    file: str | None = None
    verdict: Verdict | None = None
    score: float | None = 0.0
    max_score: float
    late: bool = False
    counterexample: Example | None = None
    note: str = ""
    language: str = ""
    submitted: datetime | None = None
    days_late: int = 0
    penalty: float = 0.0
    overridden: bool = False
    comment: str = ""
    message: str = ""
    reason: str = ""
    hidden: bool = False
    random_cases: int = 0
    not_run: int = 0
    tests: list[TestLine] = []

    def for_student(self) -> "Result":
        """A hidden test keeps only its verdict: a program can spell its input in all the rest."""
        numbers = count(1)
        tests = [
            test if test.sample else TestLine(f"hidden test {next(numbers)}", test.verdict, 0, 0)
            for test in self.tests
        ]
        shown = replace(self, tests=tests)
        if self.hidden:
            shown.counterexample, shown.reason = None, ""
        if self.verdict is not Verdict.CE:
            shown.message = ""
        if self.verdict is Verdict.JE:
            shown.note = "could not be judged, through no fault of this code"
        return shown


class StudentGrade(msgspec.Struct, kw_only=True):
    student: str
    id: str = ""
    score: float | None
    max_score: float
    results: list[Result]
    overridden: bool = False
    comment: str = ""
    notes: list[str] = []  # for the teacher alone
    skipped: list[Skipped] = []

    @property
    def has_work(self) -> bool:
        return self.overridden or any(r.verdict or r.overridden for r in self.results)

    @property
    def remarks(self) -> list[str]:
        """All that the teacher should know beside the numbers."""
        several = len(self.results) > 1 and len({result.note for result in self.results}) > 1
        notes = [f"{r.problem}: {r.note}" if several else r.note for r in self.results if r.note]
        return [*dict.fromkeys(notes), *self.notes]

    def for_student(self) -> "StudentGrade":
        """This grade without anything that is for the teacher alone."""
        return replace(self, results=[result.for_student() for result in self.results], notes=[])


class Similar(msgspec.Struct, frozen=True):
    problem: str
    a: str
    b: str
    similarity: float
    a_lines: list[int]
    b_lines: list[int]


class Moved(msgspec.Struct, frozen=True):
    student: str
    before: float | None
    after: float | None


class ProblemLine(msgspec.Struct, frozen=True):
    id: str
    title: str
    max_score: float


class Results(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    title: str
    problems: list[ProblemLine]
    students: list[StudentGrade]
    similar: list[Similar] = []
    unmatched: list[Skipped] = []
    moved: list[Moved] = []

    @property
    def max_score(self) -> float:
        return round(sum(problem.max_score for problem in self.problems), 2)

    @property
    def scores(self) -> dict[str, float | None]:
        return {grade.student: grade.score for grade in self.students}

    @property
    def is_open(self) -> bool:
        return None in self.scores.values()


class Graded(msgspec.Struct, frozen=True):
    """The results, and what one run did to get them."""

    results: Results
    files: dict[str, Path]  # where each went, by its usual name
    judged: int
    reused: int
