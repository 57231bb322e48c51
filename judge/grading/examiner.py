"""One job: test a source, search for a failure, and find an example that is fit to show.

The local pool and the workers of a cluster both run exactly this.
"""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

import msgspec

from judge.engine.judging import judge
from judge.engine.oracle import Oracle
from judge.engine.session import Session
from judge.engine.suite import load_tests
from judge.grading.results import ANONYMOUS, Example, Outcome, TestLine
from judge.problem.model import Problem, Test
from judge.toolchain.source import Source
from judge.verdict import Verdict

_IDLE_DESKS = 4


class Job(msgspec.Struct, frozen=True):
    """All that decides an outcome, apart from the machine. Equal jobs are done once."""

    problem: str  # its fingerprint
    source: Source
    random_cases: int
    seed: int

    @classmethod
    def of(cls, problem: Problem, source: Source, random_cases: int, seed: int) -> "Job":
        # The outcome may be shared, so it must not carry one student's file name to another.
        # A name matters only if the code itself uses it, as a Java class does.
        file = PurePath(source.name)
        if not re.search(rf"\b(class|object) {re.escape(file.stem)}\b", source.text):
            source = msgspec.structs.replace(source, name=ANONYMOUS)
        return cls(problem.fingerprint, source, random_cases, seed)


class _Desk:
    """A problem's programs and tests, kept ready from one job to the next."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self.oracle = Oracle(session, problem)
        self.users = 0
        self._lock = threading.Lock()
        self._tests: list[Test] = []

    def tests(self, _: object = None) -> list[Test]:
        with self._lock:
            self._tests = self._tests or load_tests(self.oracle)
            return self._tests


class Examiner:
    """Safe to share between threads."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lock = threading.Lock()
        self._desks: dict[str, _Desk] = {}

    def close(self) -> None:
        for desk in self._desks.values():
            desk.oracle.__exit__()

    def prepare(self, problem: Problem) -> None:
        with self._desk(problem) as desk:
            desk.tests()

    def examine(self, problem: Problem, job: Job) -> Outcome:
        with self._desk(problem) as desk:
            j = judge(desk.oracle, job.source, desk.tests)
        c = j.counterexample
        return Outcome(
            j.verdict,
            sum(t.verdict is Verdict.AC for t in j.tests) / max(1, len(j.tests) + j.skipped),
            j.message,
            [
                TestLine(t.name, t.verdict, t.time_ms, t.memory_kb, t.sample, t.reason)
                for t in j.tests
            ],
            0,
            c and Example(c.input[:2000], c.expected, c.actual, c.verdict),
            c.reason if c else "",
            True,
        )

    @contextmanager
    def _desk(self, problem: Problem) -> Iterator[_Desk]:
        with self._lock:
            desk = self._desks.pop(problem.fingerprint, None) or _Desk(self._session, problem)
            self._desks[problem.fingerprint] = desk
            desk.users += 1
            # A scan meets thousands of problems, and each desk holds processes.
            idle = [key for key, other in self._desks.items() if not other.users]
            for key in idle[:-_IDLE_DESKS]:
                self._desks.pop(key).oracle.__exit__()
        try:
            yield desk
        finally:
            with self._lock:
                desk.users -= 1
