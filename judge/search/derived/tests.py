"""From proposed inputs to tests: the real validator and the reference have the last word."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from judge.blob import Blob
from judge.engine.keys import problem_key
from judge.engine.once import Once
from judge.engine.progress import Progress
from judge.engine.roles import Roles, helpers_of
from judge.files import MB
from judge.problem.coverage import testlib_validator
from judge.problem.model import Test
from judge.problem.reach import Reach
from judge.search.derived.answers import has_doubtful_answer
from judge.toolchain.families import CompileError

if TYPE_CHECKING:
    from judge.search.derived.backwards import BackwardValidator, Proposal

_SEED = 1
_SMALL = 150
# The archive's validators allow this many cases where the statement gives no bound. The real tests
# had far fewer, and right solutions may be too slow for so many.
_UNSTATED_CASES = 100_000
_CORNERS = 4  # the first small inputs, with all values lowest or highest, are listed as tests
# A slow reference answers fewer inputs. A solution that is as slow would not meet more small ones.
_LISTED_SECONDS, _SMALL_SECONDS = 4, 2
# A short input may have a huge answer. Those of the small tests are held in memory.
_LONGEST_ANSWER, _LISTED_ANSWERS, _SMALL_ANSWERS = 24 * MB, 32 * MB, 8 * MB


class Derived(Struct, frozen=True):
    listed: list[Test] = []  # the corners, and the largest inputs
    small: list[Test] = []  # for a search
    reach: tuple[Reach, ...] = ()  # of these together with the problem's own tests


class _Index(Struct, frozen=True):
    """A cache entry. Each listed test has two files beside it."""

    listed: list[str]
    small: list[tuple[str, bytes, bytes]]  # a name, an input and an answer
    reach: tuple[Reach, ...]


class Deriver:
    """One problem's derived tests. Safe to share between threads."""

    def __init__(self, roles: Roles) -> None:
        self._roles = roles
        self._script = testlib_validator(roles.problem)
        self._key = partial(problem_key, roles.session, roles.problem)
        self._validator = Once(self._build)
        self._builds_started = Once(self._start_builds)

    @property
    def is_possible(self) -> bool:
        return self._script is not None

    @property
    def adds_tests(self) -> bool:
        """Where a problem fixes what each test is worth, derived ones serve only `stress`."""
        problem = self._roles.problem
        return self.is_possible and not (problem.lists_all_tests or problem.subtasks)

    def start_building(self) -> None:
        """Compile in the background all that making the tests takes, unless they are cached."""
        self._builds_started.get()

    def derive(self, own: Sequence[Test], progress: Progress) -> Derived:
        """The same tests every time, made once. `own` are the problem's other tests."""
        if not self.is_possible:
            return Derived()
        fill = partial(self._fill, own, progress)
        folder = self._roles.session.cache.entry("derived", self._key(), fill)
        index = msgspec.msgpack.decode((folder / "index").read_bytes(), type=_Index)
        return Derived(
            [Test(n, Blob(folder / f"{n}.in"), Blob(folder / f"{n}.out")) for n in index.listed],
            [Test(n, Blob(text), Blob(answer), is_probed=True) for n, text, answer in index.small],
            index.reach,
        )

    def fresh(self, examples: Sequence[Test], seed: int, large: bool) -> Iterator[Test]:
        """Other tests for each seed, which are not kept."""
        for proposal in self._propose(examples, seed, large):
            if not proposal.is_given and (test := self._test(proposal, not proposal.is_large)):
                yield test

    def _start_builds(self) -> None:
        roles = self._roles
        if self.adds_tests and not roles.session.cache.has("derived", self._key()):
            needed = helpers_of(roles.generator, *roles.validators, roles.solver)
            roles.helpers.start_building(needed)
            roles.session.in_background(self._validator.get)

    def _build(self) -> "BackwardValidator | None":
        from judge.search.derived.backwards import BackwardValidator

        script, problem = self._script, self._roles.problem
        is_archived = problem.is_imported and not problem.lists_all_tests
        unstated = _UNSTATED_CASES if is_archived else 0
        try:
            return BackwardValidator(self._roles.session, script, unstated) if script else None
        except CompileError:
            return None

    def _propose(self, own: Sequence[Test], seed: int, large: bool) -> list["Proposal"]:
        validator = self._validator.get()
        inputs = [test.input for test in own]
        return validator.propose(inputs, seed, _SMALL, large) if validator else []

    def _fill(self, own: Sequence[Test], progress: Progress, folder: Path) -> None:
        roles = self._roles
        progress("deriving tests from the validator", 0, None)
        proposals = self._propose(own, _SEED, large=True)
        roles.build(*roles.validators, roles.solver)
        given = [proposal for proposal in proposals if proposal.is_given]
        large = [proposal for proposal in proposals if proposal.is_large]
        small = [proposal for proposal in proposals if not (proposal.is_given or proposal.is_large)]
        listed = self._tests([*small[:_CORNERS], *large], probing=False, progress=progress)
        searched = self._tests(small[_CORNERS:], probing=True, progress=progress)
        for test in listed:
            test.input.save(folder / f"{test.name}.in")
            test.answer.save(folder / f"{test.name}.out")
        kept = {test.name for test in (*listed, *searched)}
        index = _Index(
            [test.name for test in listed],
            [(test.name, test.input.read(), test.answer.read()) for test in searched],
            _reach([*given, *(proposal for proposal in proposals if proposal.name in kept)]),
        )
        (folder / "index").write_bytes(msgspec.msgpack.encode(index))

    def _tests(self, proposals: list["Proposal"], probing: bool, progress: Progress) -> list[Test]:
        roles, tests = self._roles, []
        deadline = roles.derived_seconds + (_SMALL_SECONDS if probing else _LISTED_SECONDS)
        room = _SMALL_ANSWERS if probing else _LISTED_ANSWERS
        made = roles.session.map(partial(self._test, probing=probing), iter(proposals))
        for done, test in enumerate(made, 1):
            progress("answering derived tests", done, len(proposals))
            if test and test.answer.size <= room:
                tests.append(test)
                room -= test.answer.size
            if roles.derived_seconds > deadline:
                break
        return tests

    def _test(self, proposal: "Proposal", probing: bool) -> Test | None:
        test = self._roles.derived_test(proposal.name, proposal.input, probing)
        if test is None or test.answer.size > _LONGEST_ANSWER or has_doubtful_answer(test):
            return None
        return test


def _reach(proposals: Iterable["Proposal"]) -> tuple[Reach, ...]:
    furthest: dict[str, Reach] = {}
    for size in (size for proposal in proposals for size in proposal.sizes):
        known = furthest.get(size.name, size)
        reached, bound = max(known.reached, size.reached), max(known.bound, size.bound)
        furthest[size.name] = Reach(size.name, reached, bound)
    return tuple(furthest.values())
