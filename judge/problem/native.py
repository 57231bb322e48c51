"""The judge's own layout: a folder with a problem.yaml. See docs/problems.md."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from judge.config import Config, Megabytes, Seconds
from judge.errors import UsageError, suggestion
from judge.problem.hooks import find_hooks, misnamed_files, misnamed_hooks
from judge.problem.model import (
    SPEC,
    Comparison,
    LimitOverride,
    LimitRules,
    Problem,
    Protocol,
    Script,
    Solution,
    StoredTest,
    Subtask,
)
from judge.problem.package import HEADERS, Package, in_order
from judge.problem.pairs import paired_tests
from judge.toolchain.signature import Signature, scalar_of
from judge.toolchain.source import language_of
from judge.verdict import Verdict
from judge.yamlfile import Document

_FUNCTION_TOLERANCE = 1e-6
_COMPARISONS = ("tokens", "exact", "lenient")


class Tolerance(Struct):
    tolerance: Annotated[float, Meta(ge=0, le=1e9)]


class SubtaskSpec(Struct):
    points: Annotated[float, Meta(ge=0, le=1e9)]
    tests: str | list[str] = "*"
    needs: str | list[str] = []
    each_test: bool = False


class Spec(Struct, kw_only=True):
    format: Literal[1] = 1
    title: str | dict[str, str] = ""
    source: str = ""
    time_limit: Seconds = 2
    memory_limit: Megabytes = 256
    language_bonus: bool = True
    language_limits: dict[str, LimitOverride] = {}
    function: Signature | None = None
    driver: str | list[str] = []
    checker: str | Tolerance = "tokens"
    input: Any = None
    reference: str | None = None
    generators: str | list[str] = []
    tests: dict[str, str] = {}
    validator: str | None = None
    interactor: str | None = None
    protocol: Protocol = "testlib"
    subtasks: dict[str, SubtaskSpec] = {}


def read_native(folder: Path, config: Config, is_bundled: bool = False) -> Problem:
    """A bundled problem is known to be sound, which spares every command the checks."""
    package = Package(folder)
    document = Document(package.text(SPEC), folder / SPEC)
    spec = document.read(Spec)
    program = _Programs(package, document, spec, config)
    has_checker = isinstance(spec.checker, str) and spec.checker not in _COMPARISONS
    for name in spec.language_limits.keys() - config.languages.keys():
        advice = f"unknown language '{name}'; {suggestion(name, config.languages)}"
        raise document.error(["language_limits", name], advice)
    titles = spec.title if isinstance(spec.title, dict) else {"en": spec.title}
    statements = {"en": folder / "statement.md"}
    statements |= {path.suffixes[0][1:]: path for path in folder.glob("statement.*.md")}
    problem = Problem(
        id=folder.name,
        title=titles.get("en") or next(iter(titles.values()), "") or folder.name,
        folder=folder,
        titles=titles,
        statements={code: path for code, path in statements.items() if path.is_file()},
        source=spec.source,
        limits=LimitRules(
            spec.time_limit, spec.memory_limit, spec.language_bonus, spec.language_limits
        ),
        signature=spec.function,
        driver=program.driver,
        comparison=_comparison(spec),
        tests=(
            *paired_tests(folder / "samples", "sample-", sample=True),
            *paired_tests(folder / "tests"),
            *(t for path in package.children("tests") for t in paired_tests(path, f"{path.name}/")),
            *(StoredTest(name, program(line, "tests", name)) for name, line in spec.tests.items()),
        ),
        solutions=_solutions(package, program.driver),
        description=spec.input,
        hooks=find_hooks(package),
        reference=program(spec.reference, "reference") if spec.reference else None,
        generators=tuple(program(line, "generators") for line in _listed(spec.generators)),
        validators=(program(spec.validator, "validator"),) if spec.validator else (),
        checker=program(str(spec.checker), "checker") if has_checker else None,
        interactor=program(spec.interactor, "interactor") if spec.interactor else None,
        subtasks=_subtasks(spec, document),
    )
    if is_bundled:
        return problem
    _refuse_conflicts(problem, document)
    problem.omitted = (*misnamed_hooks(problem), *misnamed_files(package, problem))
    if spec.input is not None:
        _check_description(problem, document)
    return package.confine(problem)


class _Programs(Struct):
    package: Package
    document: Document
    spec: Spec
    config: Config

    def __call__(self, line: str, *keys: str) -> Script:
        """The program that a key names; a generator's name may be followed by arguments."""
        name, *arguments = (line.split() or [""]) if keys[0] in ("generators", "tests") else [line]
        path = self.package.root / name
        if name in ("reference.py", "generators.py"):
            raise self.document.error(
                keys, f"{name} is for functions; give the program another name"
            )
        if not (language := language_of(path, self.config)):
            advice = f"'{name}' must be a program's file"
            if keys[0] == "checker":
                advice += ", tokens, exact, lenient or {tolerance: 1e-6}"
            raise self.document.error(keys, advice)
        self.package.file(path)
        headers = self.package.headers(path.parent, self.package.root)
        companions = headers if language in ("c", "cpp") else ()
        # A reference in a language that has no driver is a whole program.
        is_driven = keys[0] == "reference" and language in self._driver_languages
        driver = self.driver if is_driven else ()
        return Script(
            path, language, companions, tuple(arguments), self.spec.protocol, driver=driver
        )

    @property
    def driver(self) -> tuple[Path, ...]:
        paths = tuple(self.package.file(name) for name in _listed(self.spec.driver))
        for path in paths:
            if not (language_of(path, self.config) or path.suffix in HEADERS):
                raise self.document.error(["driver"], f"'{path.name}' must be a source or a header")
        if len({path.name for path in paths}) < len(paths):
            raise self.document.error(["driver"], "two of its files have the same name")
        if paths and not any(self._driver_languages):
            raise self.document.error(["driver"], "it needs a source, with the program's main")
        return paths

    @property
    def _driver_languages(self) -> set[str | None]:
        return {language_of(Path(name), self.config) for name in _listed(self.spec.driver)}


def _refuse_conflicts(problem: Problem, document: Document) -> None:
    """Neither of two pieces that do the same job may be silently left out."""
    has_functions = (problem.folder / "generators.py").exists()
    for key, is_conflict, other in (
        ("reference", problem.reference and problem.has_hook("solve"), "solve() in reference.py"),
        ("checker", problem.checker and problem.has_hook("check"), "check() in reference.py"),
        ("generators", problem.generators and has_functions, "generators.py"),
        ("driver", problem.driver and problem.signature, "`function`"),
        ("interactor", problem.interactor and problem.signature, "`function`"),
    ):
        if is_conflict:
            raise document.error([key], f"a problem cannot have both `{key}` and {other}")
    for name, count in Counter(test.name for test in problem.tests).items():
        if count > 1:
            raise UsageError(f"{problem.folder} has two tests named {name}")


def _subtasks(spec: Spec, document: Document) -> tuple[Subtask, ...]:
    try:
        return in_order(
            Subtask(name, part.points, _listed(part.tests), _listed(part.needs), part.each_test)
            for name, part in spec.subtasks.items()
        )
    except ValueError as error:
        raise document.error(["subtasks"], str(error)) from error


def _listed(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _check_description(problem: Problem, document: Document) -> None:
    from judge.problem.shape import ShapeError

    try:
        _ = problem.shape
    except ShapeError as error:
        raise document.error(["input", *error.keys], str(error)) from error


def _comparison(spec: Spec) -> Comparison:
    if isinstance(spec.checker, Tolerance):
        tolerance = spec.checker.tolerance
    elif spec.function and scalar_of(spec.function.returns) == "float":
        tolerance = _FUNCTION_TOLERANCE
    elif spec.checker == "lenient":
        return Comparison(any_spacing=True, ignore_case=True, lenient=True)
    else:
        return Comparison(exact=spec.checker == "exact")
    return Comparison(
        any_spacing=True,
        absolute_tolerance=tolerance,
        relative_tolerance=tolerance,
        exact_integers=True,
    )


def _solutions(package: Package, driver: tuple[Path, ...]) -> tuple[Solution, ...]:
    solutions = []
    for folder in package.children("solutions"):
        name = folder.name.upper()
        for path in package.children(folder):
            if name not in Verdict.__members__:
                raise UsageError(f"{folder} is not named for a verdict: {', '.join(Verdict)}")
            if path.is_file():
                solutions.append(Solution(Script(path, driver=driver), (Verdict(name),)))
    return tuple(solutions)
