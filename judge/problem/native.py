"""The judge's own layout: a folder with a problem.yaml. See docs/problems.md."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from judge.config import Config, Megabytes, Seconds
from judge.errors import UsageError
from judge.files import read_text
from judge.problem.model import (
    Comparison,
    Hooks,
    LimitOverride,
    LimitRules,
    Problem,
    Script,
    Solution,
)
from judge.problem.pairs import paired_tests
from judge.toolchain.signature import Signature, scalar_of
from judge.verdict import Verdict
from judge.yamlfile import Document, suggestion

SPEC = "problem.yaml"
_FUNCTION_TOLERANCE = 1e-6
_HOOK_NAME = re.compile(r"^(?:def |from .* import .*?\b)?(solve|valid|check)\b", re.MULTILINE)


class Tolerance(Struct):
    tolerance: Annotated[float, Meta(ge=0, le=1e9)]


class Spec(Struct, kw_only=True):
    format: Literal[1] = 1
    title: str | dict[str, str] = ""
    source: str = ""
    time_limit: Seconds = 2
    memory_limit: Megabytes = 256
    language_bonus: bool = True
    language_limits: dict[str, LimitOverride] = {}
    function: Signature | None = None
    checker: Literal["tokens", "exact"] | Tolerance = "tokens"
    input: Any = None


def read_native(folder: Path, config: Config) -> Problem:
    document = Document(read_text(folder / SPEC), folder / SPEC)
    spec = document.read(Spec)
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
        comparison=_comparison(spec),
        tests=(
            *paired_tests(folder / "samples", "sample-", sample=True),
            *paired_tests(folder / "tests"),
        ),
        solutions=_solutions(folder / "solutions"),
        description=spec.input,
        hooks=_hooks(folder),
    )
    if spec.input is not None and not _is_bundled(folder, config):
        _check_description(problem, document)
    return problem


def _is_bundled(folder: Path, config: Config) -> bool:
    """Those are known to be sound, which spares every command the description's parser."""
    return str(folder.parent) == config.problem_paths[0]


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
    else:
        return Comparison(exact=spec.checker == "exact")
    return Comparison(any_spacing=True, absolute_tolerance=tolerance, relative_tolerance=tolerance)


def _hooks(folder: Path) -> Hooks:
    """Found in the text, since the judge itself never runs a problem's code."""
    reference = folder / "reference.py"
    names = _HOOK_NAME.findall(read_text(reference)) if reference.is_file() else ()
    return Hooks(folder, frozenset(names))


def _solutions(root: Path) -> tuple[Solution, ...]:
    solutions = []
    for path in sorted(root.glob("*/[!.]*")):
        name = path.parent.name.upper()
        if name not in Verdict.__members__:
            raise UsageError(f"{path.parent} is not named for a verdict: {', '.join(Verdict)}")
        if path.is_file():
            solutions.append(Solution(Script(path), (Verdict(name),)))
    return tuple(solutions)
