"""The one model of a problem, whatever layout it was read from."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, structs

from judge.blob import Blob
from judge.cache import digest, file_digest
from judge.config import Bonus, Config, Megabytes, Seconds
from judge.files import MB, read_bytes
from judge.toolchain.project.reading import Submission, read_driver
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source, read_source
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.problem.shape import Shape

SPEC = "problem.yaml"
_MAX_COMPANION_BYTES = 16 * MB

Protocol = Literal["testlib", "kattis"]  # how a validator, checker or interactor is called


class LimitOverride(Struct, frozen=True):
    """Final figures: no language bonus is added to them."""

    time_limit: Seconds | None = None
    memory_limit: Megabytes | None = None


class Calibration(Struct, frozen=True):
    """The time limit is the slowest accepted run times `factor`, rounded up to a `step`."""

    factor: float
    step: float = 1
    counts_failures: bool = False  # solutions that must fail without a time-out are timed too


class LimitRules(Struct, frozen=True):
    seconds: float = 2
    memory_mb: float = 256
    language_bonus: bool = True
    by_language: dict[str, LimitOverride] = {}
    output_mb: float | None = None
    calibration: Calibration | None = None  # in place of `seconds`

    def for_language(self, language: str, bonus: Bonus) -> tuple[float, float]:
        """Seconds and megabytes."""
        bonus = bonus if self.language_bonus else Bonus()
        own = self.by_language.get(language, LimitOverride())
        memory_mb = self.memory_mb * bonus.memory_factor + bonus.memory_extra
        return (
            own.time_limit or self.seconds * bonus.time_factor + bonus.time_extra,
            own.memory_limit or max(memory_mb, bonus.memory_least),
        )


class Comparison(Struct, frozen=True):
    """How an output is compared with the answer when there is no checker."""

    exact: bool = False  # spaces and line breaks must match too
    any_spacing: bool = False  # the right tokens are never PE
    ignore_case: bool = False
    same_spacing: bool = False  # but for the tokens, it is the answer byte for byte
    lenient: bool = False  # the answer may stand among prompts and sentences
    unquoted: bool = False  # a function's answer that reads as an integer may be a string
    absolute_tolerance: float | None = None
    relative_tolerance: float | None = None
    exact_integers: bool = False  # no tolerance turns one integer into another


class Script(Struct, frozen=True):
    """A program that comes with a problem. It is somebody else's code, and runs confined."""

    path: Path
    language: str | None = None  # from the name if not given
    companions: tuple[Path, ...] = ()  # staged beside it
    arguments: tuple[str, ...] = ()
    protocol: Protocol = "testlib"
    constants: tuple[tuple[str, str], ...] = ()  # the value of each {{name}} in its files
    wants_trimmed: bool = False  # as a checker: no whitespace at the end of a line or an output
    flags: tuple[str, ...] = ()  # for its compiler
    driver: tuple[Path, ...] = ()  # the problem's, if this is a solution like a student's

    def read(self, config: Config) -> Source:
        if self.driver:
            return Submission(self.path, config, self.language).program(
                driver=read_driver(self.driver)
            )
        source = read_source(self.path, config, self.language)
        files = tuple(
            (path.name, with_constants(read_bytes(path, _MAX_COMPANION_BYTES), self.constants))
            for path in self.companions
        )
        text = with_constants(source.text.encode(), self.constants).decode()
        return structs.replace(source, text=text, companions=files, flags=self.flags)


def with_constants(data: bytes, constants: Iterable[tuple[str, str]]) -> bytes:
    known = {name.encode(): value.encode() for name, value in constants}
    return re.sub(rb"{{([\w.]+)}}", lambda m: known.get(m[1], m[0]), data) if known else data


class StoredTest(Struct, frozen=True):
    name: str
    input: Path | Script | None  # a file, the program that prints it, or no input at all
    answer: Path | None = None  # from the reference if not given
    sample: bool = False


class Terms(Struct, frozen=True):
    """How one test is validated and checked."""

    comparison: Comparison = Comparison()
    validators: tuple[Script, ...] = ()
    checker_arguments: tuple[str, ...] = ()
    full_points: float = 1  # what a checker that gives points gives a perfect output


class Subtask(Struct, frozen=True):
    name: str
    points: float
    tests: tuple[str, ...]  # names, in which * stands for any text
    needs: tuple[str, ...] = ()  # earlier subtasks that must be solved in full
    each_test: bool = False  # each earns its part of the points; otherwise the worst decides
    weights: dict[str, float] = {}  # of those parts; 1 if not given

    def members(self, names: Iterable[str]) -> list[str]:
        from fnmatch import fnmatchcase

        exact, patterns = set(self.tests), [name for name in self.tests if "*" in name]
        return [n for n in names if n in exact or any(fnmatchcase(n, p) for p in patterns)]


class Test(Struct, frozen=True):
    __test__ = False  # for pytest, in users' own tests

    name: str
    input: Blob
    answer: Blob
    sample: bool = False
    is_probed: bool = False  # its answer must be made afresh before it rejects anything


class Solution(Struct, frozen=True):
    """A shipped solution, and the verdicts that it may get."""

    script: Script
    verdicts: tuple[Verdict, ...]
    tolerated: tuple[Verdict, ...] = ()  # on other tests, provided that one of `verdicts` occurs


class Hooks(Struct, frozen=True):
    """The Python of a native problem, which `judge.problem.host` runs."""

    folder: Path
    functions: frozenset[str]  # those of solve, valid and check that reference.py has
    files: tuple[Path, ...] = ()  # all that it may read; see `judge.problem.hooks`


class Problem(Struct, kw_only=True, dict=True):
    id: str
    title: str
    folder: Path
    titles: dict[str, str] = {}  # by language code
    statements: dict[str, Path] = {}  # by language code
    source: str = ""
    limits: LimitRules = LimitRules()
    signature: Signature | None = None
    driver: tuple[Path, ...] = ()  # built with each solution in their language
    comparison: Comparison = Comparison()
    tests: tuple[StoredTest, ...] = ()
    solutions: tuple[Solution, ...] = ()
    description: object = None  # the `input:` of problem.yaml
    hooks: Hooks | None = None
    # Each of these takes the place of the matching hook.
    reference: Script | None = None
    generators: tuple[Script, ...] = ()
    validators: tuple[Script, ...] = ()  # an input must pass all of them
    checker: Script | None = None
    checker_arguments: tuple[str, ...] = ()
    interactor: Script | None = None
    terms: dict[str, Terms] = {}  # of the tests that have their own, by name
    subtasks: tuple[Subtask, ...] = ()
    small_inputs_only: bool = False  # the reference is a brute force
    is_imported: bool = False  # its user cannot mend a generator, so an invalid input is skipped
    lists_all_tests: bool = False  # so its generators serve only a search
    allows_unanswered: bool = False  # with no reference, such a test checks for crashes and time
    omitted: tuple[str, ...] = ()  # pieces that cannot be used here and decide no verdict

    @property
    def caption(self) -> str:
        return self.id if self.title == self.id else f"{self.id} {self.title}"

    def terms_of(self, test: str = "") -> Terms:
        usual = Terms(self.comparison, self.validators, self.checker_arguments)
        return self.terms.get(test, usual)

    def has_hook(self, name: str) -> bool:
        return self.hooks is not None and name in self.hooks.functions

    @cached_property
    def shape(self) -> "Shape | None":
        if self.description is None:
            return None
        from judge.problem.shape import Shape

        return Shape(self.description, self.signature.arguments if self.signature else None)

    @property
    def scripts(self) -> list[Script]:
        """Every program that a verdict may depend on."""
        makers = [test.input for test in self.tests if isinstance(test.input, Script)]
        single = filter(None, (self.reference, self.checker, self.interactor))
        return [*single, *self.validators, *self.generators, *makers]

    @property
    def files(self) -> list[Path]:
        """Its own files that a verdict may depend on."""
        files = [p for test in self.tests for p in (test.input, test.answer) if isinstance(p, Path)]
        files += [path for script in self.scripts for path in (script.path, *script.companions)]
        return [*files, *self.driver, *(self.hooks.files if self.hooks else ())]

    @cached_property
    def fingerprint(self) -> str:
        """A digest of its rules and files, which is the same wherever it is kept."""
        files = self.files
        contents = {path: file_digest(path) for path in dict.fromkeys(files)}
        rules = (self.limits, self.signature, self.comparison, self.description, self.subtasks)
        calls = [
            (s.path.name, s.language, s.arguments, s.protocol, s.constants, s.wants_trimmed)
            for s in self.scripts
        ]
        terms = {name: structs.replace(own, validators=()) for name, own in self.terms.items()}
        tests = [(test.name, test.sample) for test in self.tests]
        named_contents = [(path.name, contents[path]) for path in files]
        extent = (self.lists_all_tests, self.allows_unanswered)
        return digest(rules, extent, calls, self.checker_arguments, terms, tests, named_contents)
