"""One job: judge a source, and find a counterexample that is fit to show to its author.

The local pool and the workers of a cluster both run exactly this.
"""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePath

from msgspec import Struct, structs

from judge.blob import Blob
from judge.diagnosis.failure import diagnose
from judge.diagnosis.pypy import with_pypy_verdict
from judge.engine.judging import ended_by, judge_tests
from judge.engine.results import Counterexample, Judgement, TestRun
from judge.engine.runner import Runner
from judge.engine.scoring import ANY_FAILURE, Rules
from judge.engine.session import Session
from judge.files import KB
from judge.problem.derive.inputs import MOST_ENUMERATED
from judge.problem.messages import RANDOM
from judge.problem.model import Problem, Test
from judge.problem.shape.domain import count_inputs
from judge.search.assess import Plan, assess, with_example
from judge.search.generated import has_described_tests
from judge.search.loop import search_among
from judge.search.reduce import RUN_SECONDS, SHRINKABLE, reduce, shrunk
from judge.search.suite import RandomCases, Suite
from judge.toolchain.source import Source

ANONYMOUS = "submitted_file"  # what a source is called while it is judged
MAX_TIMEOUTS = 3  # an endless loop would otherwise cost the time limit on every test
MAX_SHOWN = 16 * KB
_SMALL = 2 * KB  # the most of a hidden test that may survive shrinking, and still be shown
_REASON_LENGTH = 300
_IDLE_SUITES = 4


class Case(Struct, frozen=True, order=True):
    """An input that is known to be valid, with its answer."""

    input: str
    expected: str


class Job(Struct, frozen=True):
    """All that decides a judgement, apart from the machine. Equal jobs are done once."""

    problem: str  # its fingerprint
    source: Source
    random: RandomCases = RandomCases()
    for_credit: bool = True  # otherwise the first failure ends it, and no test is secret
    forgives_spacing: bool = False
    cases: tuple[Case, ...] = ()  # if there are any, only these are run, and nothing is explained

    def anonymous(self) -> "Job":
        """A judgement may be shared, so it must not carry one student's file name to another."""
        if self.source.entry:
            return self  # the files of a project find each other by name
        stem = re.escape(PurePath(self.source.name).stem)
        if re.search(rf"\b(class|object)\s+{stem}\b", self.source.text):
            return self  # the name may choose between classes, and is in the code anyway
        return structs.replace(self, source=structs.replace(self.source, name=ANONYMOUS))


def named(judgement: Judgement, name: str) -> Judgement:
    """The judgement of an anonymous job, with its messages calling the source `name`."""

    def rename(text: str) -> str:
        return text.replace(ANONYMOUS, name)

    tests = [structs.replace(test, reason=rename(test.reason)) for test in judgement.tests]
    message, reason = rename(judgement.message), rename(judgement.reason)
    diagnosis = judgement.diagnosis
    if diagnosis:
        diagnosis = structs.replace(diagnosis, file=rename(diagnosis.file))
    return structs.replace(
        judgement, message=message, reason=reason, tests=tests, diagnosis=diagnosis
    )


class Examiner:
    """Keeps each problem's suite open while jobs need it. Safe to share between threads."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lock = threading.Lock()
        self._suites: dict[str, Suite] = {}  # the least recently used first
        self._users: Counter[str] = Counter()

    def close(self) -> None:
        for suite in self._suites.values():
            suite.close()

    def prepare(self, problem: Problem, job: Job) -> None:
        with self._suite(problem) as suite:
            suite.tests(followed_by=job.random)
            suite.random_tests(job.random)

    def examine(self, problem: Problem, job: Job) -> Judgement:
        try:
            with self._suite(problem) as suite:
                return _cut_to_size(_examine(suite, job))
        except Exception as error:  # whatever one job meets, the rest of the class is graded
            return _cut_to_size(ended_by(error, problem, job.source.language))

    @contextmanager
    def _suite(self, problem: Problem) -> Iterator[Suite]:
        key = problem.fingerprint
        with self._lock:
            suite = self._suites.pop(key, None) or Suite(self._session, problem)
            self._suites[key] = suite
            self._users[key] += 1
            # A scan meets thousands of problems, and each suite holds processes.
            idle = [other for other in self._suites if not self._users[other]]
            for other in idle[:-_IDLE_SUITES]:
                self._suites.pop(other).close()
        try:
            yield suite
        finally:
            with self._lock:
                self._users[key] -= 1


def _examine(suite: Suite, job: Job) -> Judgement:
    if job.cases:
        return _judge_cases(suite, job)
    if not job.for_credit:
        plan = Plan(Rules(stop_at=ANY_FAILURE), random=job.random)
        judgement = diagnose(suite, job.source, assess(suite, job.source, plan, shrunk))
        return with_pypy_verdict(suite, job.source, judgement)
    rules = Rules(
        each_test=True,
        give_up_after=None if suite.problem.subtasks else MAX_TIMEOUTS,
        samples_earn=False,
        guesses_earn=False,
        forgives_spacing=job.forgives_spacing,
    )
    explain = partial(_explain_to_student, suite, job.random)
    judgement = assess(suite, job.source, Plan(rules, random=job.random), explain)
    return diagnose(suite, job.source, judgement)


def _judge_cases(suite: Suite, job: Job) -> Judgement:
    tests = [
        Test(f"case {number}", Blob(case.input.encode()), Blob(case.expected.encode()))
        for number, case in enumerate(job.cases, 1)
    ]
    with suite.runner(suite.build(job.source)) as runner:
        rules = Rules(with_subtasks=False, forgives_spacing=job.forgives_spacing)
        judgement, _ = judge_tests(runner, tests, rules)
    return judgement


def _explain_to_student(
    suite: Suite, random: RandomCases, runner: Runner, judgement: Judgement, failure: TestRun
) -> Judgement:
    """Prefer a counterexample that gives no hidden test away, and mark one that does."""
    is_open = judgement.failure is None or not _is_secret(suite, failure.test)
    is_about_size = failure.verdict not in SHRINKABLE and failure.test.input.size > _SMALL
    if is_open:
        open_failure: TestRun | None = failure
    elif is_about_size:
        open_failure = None
    else:
        # A random input owes nothing to the hidden tests, and shrinks sooner than a large one.
        open_failure, _ = search_among(runner, suite.random_tests(random))
    if open_failure:
        # Shrinking, or chance, can arrive at the very input of a small hidden test.
        small = reduce(runner, open_failure, RUN_SECONDS / 2)
        for example in (small, Counterexample.of(open_failure)):
            if example and not _is_hidden_input(suite, example.input):
                return with_example(judgement, example)
    example = reduce(runner, failure, RUN_SECONDS)
    is_safe = (
        example and _is_far_from_its_test(example) and not _is_hidden_input(suite, example.input)
    )
    return structs.replace(with_example(judgement, example), hidden=not is_safe)


def _is_far_from_its_test(example: Counterexample) -> bool:
    """Whether shrinking has left it small, and with at most half of its tokens."""
    if example.shrunk_from is None or len(example.input) > _SMALL:
        return False
    return 2 * len(example.input.split()) <= example.shrunk_from


def _is_hidden_input(suite: Suite, text: str) -> bool:
    """Whether `text` is, but for spacing, a secret test's input and not also a sample's."""
    words = text.encode().split()
    size = len(b" ".join(words))
    alike = (test for test in suite.tests() if size <= test.input.size <= 4 * size + KB)
    twins = [test for test in alike if test.input.read().split() == words]
    is_sample = any(test.sample for test in twins)
    return not is_sample and any(_is_secret(suite, test) for test in twins)


def _is_secret(suite: Suite, test: Test) -> bool:
    """A sample is not, nor is a test that the judge drew from a domain that it lists whole."""
    if test.sample:
        return False
    shape = suite.problem.shape if has_described_tests(suite.roles) else None
    if not (shape and count_inputs(shape.root, MOST_ENUMERATED)):
        return True
    catalogue = suite.roles.generator.catalogue
    own_generators = {*catalogue.fixed, *catalogue.random} - {RANDOM}
    is_stored = any(stored.name == test.name for stored in suite.problem.tests)
    return is_stored or bool(own_generators & {test.name, test.name.rpartition("-")[0]})


def _cut_to_size(judgement: Judgement) -> Judgement:
    """A class's judgements are all held at once, and stored."""
    example = judgement.counterexample
    if example and max(len(example.input), len(example.expected)) > MAX_SHOWN:
        example = None  # an input that is cut would not be a counterexample
    elif example:
        example = structs.replace(example, actual=example.actual[:MAX_SHOWN], reason="", stderr="")
    return structs.replace(
        judgement,
        tests=[structs.replace(t, reason=t.reason[:_REASON_LENGTH]) for t in judgement.tests],
        message=judgement.message[:MAX_SHOWN],
        reason=judgement.reason[:_SMALL],
        failing_input=None,
        counterexample=example,
    )
