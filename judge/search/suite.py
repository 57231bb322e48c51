"""A problem's tests, random cases and limits: made once, cached, and shared by every solution."""

from functools import partial
from itertools import islice, zip_longest
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct, structs

from judge.blob import Blob
from judge.engine.calibration import measured_time_limit
from judge.engine.keys import problem_key
from judge.engine.once import Once
from judge.engine.progress import Progress, quietly
from judge.engine.roles import Roles
from judge.engine.runner import Runner
from judge.engine.session import Session
from judge.errors import ProblemError
from judge.files import MB
from judge.problem.model import Problem, Test
from judge.problem.pairs import stored_tests
from judge.problem.reach import Reach
from judge.sandbox.model import Limits
from judge.search import schedule
from judge.search.audit import require_sound
from judge.search.derived.tests import Derived, Deriver
from judge.search.described import Described, described
from judge.search.generated import generate_tests, has_unlisted_tests
from judge.toolchain.program import Program
from judge.toolchain.source import Source

_HELPER_SECONDS = 2  # another judge's slow reference or hanging generator gives fewer cases
_RANDOM_BYTES = 8 * MB  # a generator of large inputs gives fewer cases
_NO_TESTS = (
    "tests: it stores none, and has no generator to make any (`input:` in problem.yaml, or "
    "generators.py) with a reference to answer them"
)


class RandomCases(Struct, frozen=True):
    """Which random inputs follow the listed tests. They are the same every time."""

    count: int = 300
    seed: int = 1


class Suite:
    """Each part is made when first needed. Safe to share between threads."""

    def __init__(self, session: Session, problem: Problem, progress: Progress = quietly) -> None:
        self.session = session
        self.problem = problem
        self.roles = Roles(session, problem)
        self.deriver = Deriver(self.roles)
        self._own_tests = Once(partial(self._load_tests, samples_only=False))
        self._derived = Once(lambda: self.deriver.derive(self._own_tests.get(), progress))
        self._described = Once(lambda: described(self.roles, self._own_tests.get()))
        self._samples = Once(partial(self._load_tests, samples_only=True))
        self._time_limit = Once(partial(measured_time_limit, self.roles))
        self._random: dict[RandomCases, Once[list[Test]]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.roles.close()

    def tests(self, followed_by: RandomCases | None = None) -> list[Test]:
        """The samples, the other stored tests, then generated and derived ones.

        Deriving keeps only one core busy, so the cases that are to follow are made meanwhile.
        """
        if not self.deriver.adds_tests:
            return self._own_tests.get()
        self.deriver.start_building()
        own = self._own_tests.get()
        if followed_by:
            self.session.in_background(partial(self._drawn, followed_by))
        if tests := own + self.derived().listed:
            return tests
        raise ProblemError(f"problem {self.problem.id} has no {_NO_TESTS}")

    def own_tests(self) -> list[Test]:
        """Its tests without the derived ones."""
        return self._own_tests.get()

    def derived(self) -> Derived:
        """What its validator gives, whether or not that counts among its tests."""
        return self._derived.get()

    def reach(self) -> tuple[Reach, ...]:
        """How near its tests come to the bounds; empty if that is not known."""
        if self.deriver.adds_tests:
            return self.derived().reach
        extent = self.described().extent
        return tuple(extent.sizes or extent.values)

    def described(self) -> Described:
        return self._described.get()

    def samples(self) -> list[Test]:
        return self._samples.get()

    def random_tests(self, cases: RandomCases) -> list[Test]:
        """Empty if the problem has no way to make or to answer them."""
        drawn = self._drawn(cases)
        extra = self.derived().small if self.deriver.adds_tests else self.described().cases
        return [test for pair in zip_longest(drawn, extra[: cases.count]) for test in pair if test]

    def build(self, source: Source) -> Program:
        """Build a solution to this problem. Raises `CompileError`."""
        return self.session.build(source, self.problem.signature)

    def limits(self, language: str) -> Limits:
        """The limits of a solution in this language."""
        limits = self.session.limits(self.problem, language)
        return structs.replace(limits, seconds=self._time_limit.get() or limits.seconds)

    def runner(self, program: Program) -> Runner:
        return Runner(self.roles, program, self.limits(program.source.language))

    def _load_tests(self, samples_only: bool) -> list[Test]:
        problem, roles = self.problem, self.roles
        listed = [test for test in problem.tests if test.sample or not samples_only]
        tests = stored_tests(problem, samples_only)
        require_sound(roles, tests)
        if len(tests) < len(listed) or (has_unlisted_tests(roles) and not samples_only):
            tests += self._load_generated(samples_only)
        if not tests and (samples_only or not self.deriver.adds_tests):
            lack = "samples" if samples_only else _NO_TESTS
            raise ProblemError("\n".join([f"problem {problem.id} has no {lack}", *problem.omitted]))
        if not samples_only:
            described(roles, tests)  # now, while the host's findings are at hand
        roles.build(roles.checker, roles.interactor)
        self._time_limit.get()  # here it can spread over the workers
        return sorted(tests, key=lambda test: not test.sample)

    def _load_generated(self, samples_only: bool) -> list[Test]:
        def fill(folder: Path) -> None:
            index = []
            for number, test in enumerate(generate_tests(self.roles, samples_only)):
                test.input.save(folder / f"{number}.in")
                test.answer.save(folder / f"{number}.out")
                index.append((test.input.size, number, test.name, test.sample))
            (folder / "index.json").write_bytes(msgspec.json.encode(sorted(index)))

        key = problem_key(self.session, self.problem, samples_only)
        folder = self.session.cache.entry("tests", key, fill)
        return [
            Test(name, Blob(folder / f"{number}.in"), Blob(folder / f"{number}.out"), sample)
            for _, number, name, sample in msgspec.json.decode((folder / "index.json").read_bytes())
        ]

    def _drawn(self, cases: RandomCases) -> list[Test]:
        return self._random.setdefault(cases, Once(partial(self._load_random, cases))).get()

    def _load_random(self, cases: RandomCases) -> list[Test]:
        problem = self.problem
        if not (cases.count and self.roles.solver and (problem.generators or problem.hooks)):
            return []
        key = problem_key(self.session, problem, cases)
        packed = self.session.cache.value("random", key, partial(self._make_random, cases))
        return [
            Test(name, Blob(given), Blob(answer), is_probed=is_probed)
            for name, given, answer, is_probed in msgspec.msgpack.decode(packed)
        ]

    def _make_random(self, cases: RandomCases) -> bytes:
        roles = self.roles
        roles.build_all()
        batches = schedule.batches(islice(schedule.recipes_of(roles, cases.seed), cases.count))
        made = self.session.map(lambda batch: list(roles.random_tests(batch)), batches)
        distinct: dict[bytes, tuple[str, bytes, bytes, bool]] = {}
        room, deadline = _RANDOM_BYTES, roles.random_seconds + _HELPER_SECONDS
        for test in (test for batch in made for test in batch):
            room -= test.input.size + test.answer.size
            if room < 0 or roles.random_seconds > deadline:
                break
            given = test.input.read()
            distinct.setdefault(given, (test.name, given, test.answer.read(), test.is_probed))
        return msgspec.msgpack.encode(list(distinct.values()))
