"""The Kattis problem package format, legacy and 2025-09: its metadata and its programs."""

import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from judge.config import Config, Megabytes, Seconds
from judge.errors import ProblemError
from judge.problem.layouts.kattis_data import Data
from judge.problem.layouts.kattis_scoring import Scoring
from judge.problem.model import SPEC, Calibration, LimitRules, Problem, Script, Solution
from judge.problem.package import REJECTIONS, Package, stated_limits
from judge.toolchain.source import language_of
from judge.verdict import Verdict
from judge.yamlfile import Document

Factor = Annotated[float, Meta(gt=0, le=1000)]

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft")
_TYPES = {"pass-fail", "scoring", "interactive"}
_UNSUPPORTED_FOLDERS = {
    "include": "code that is included in every submission",
    "static_validator": "a static validator",
}
_CRASHES = (Verdict.RE, Verdict.MLE, Verdict.OLE)
_WRONG = (Verdict.WA, Verdict.PE)
_VERDICTS = {
    "accepted": (Verdict.AC,),
    "wrong_answer": _WRONG,
    "time_limit_exceeded": (Verdict.TLE,),
    "run_time_error": _CRASHES,
    "brute_force": (Verdict.TLE, *_CRASHES),
    "rejected": REJECTIONS,
    "partially_accepted": (Verdict.AC, *REJECTIONS),
}
# What a legacy submission may get on other tests. 2025-09 allows only AC there.
_LEGACY_TOLERATED = {"time_limit_exceeded": _WRONG, "run_time_error": (*_WRONG, Verdict.TLE)}
# Keys that no verdict depends on.
_CREDITS = "uuid version author credits license rights_owner embargo_until keywords"
_QUICKEST_TO_START = ("cpp", "c", "python", "java")


class Multipliers(Struct):
    ac_to_time_limit: Factor = 2


class Limits(Struct):
    time_limit: Seconds | None = None
    time_multiplier: Factor = 5
    time_multipliers: Multipliers = field(default_factory=Multipliers)
    time_resolution: Seconds = 1
    memory: Megabytes = 2048
    output: Megabytes | None = None


class Spec(Struct):
    problem_format_version: str = "legacy"
    type: str | list[str] = "pass-fail"
    name: str | dict[str, str] | None = None
    source: Any = None
    source_url: str | None = None
    limits: Limits | None = None
    validation: str = "default"
    validator_flags: str | None = None
    grading: dict[str, str] | None = None
    scoring: dict[str, str] | None = None
    languages: str | list[str] = "all"
    allow_file_writing: bool = False
    constants: dict[str, str | dict[str, str]] | None = None


class _CannotRun(Exception):
    """Why a program is of no use here."""


def read(folder: Path, config: Config) -> Problem:
    return _Reader(folder, config).problem()


class _Reader:
    def __init__(self, folder: Path, config: Config) -> None:
        self._config = config
        self._package = package = Package(folder)
        document = Document(package.text(SPEC), folder / SPEC, strict=False)
        self._spec = spec = document.read(Spec)
        types = spec.type.split() if isinstance(spec.type, str) else spec.type
        self._is_legacy = spec.problem_format_version in _LEGACY
        self._is_scored = "scoring" in types
        self._is_interactive = "interactive" in (*types, *spec.validation.split())
        self._constants = _constants(spec)
        self._omitted = _unknown_keys(document.read(dict[str, Any]))
        self._refuse_unsupported(types)

    def problem(self) -> Problem:
        spec, package = self._spec, self._package
        judge = self._output_validator()
        data = Data(package, self._constants, (spec.validator_flags or "").split())
        scoring = Scoring(data, "score" in spec.validation.split())
        subtasks = scoring.subtasks(self._is_legacy) if self._is_scored else ()
        full_points = scoring.full_points
        validators = self._input_validators()
        terms = {
            test.name: data.terms(test.name, validators, bool(judge), full_points.get(test.name, 1))
            for test in data.tests
        }
        usual = terms[data.tests[-1].name]  # the last group is nearly always the unrestricted one
        solutions, titles = self._solutions(), self._titles()
        right = [solution.script for solution in solutions if solution.verdicts == (Verdict.AC,)]
        problem = Problem(
            id=package.root.name,
            title=titles.get("en") or next(iter(titles.values()), package.root.name),
            folder=package.root,
            titles=titles,
            statements=self._statements(),
            source=spec.source_url or _source_text(spec.source),
            limits=self._limits(),
            comparison=usual.comparison,
            # An interactor's input is a secret even in a sample.
            tests=tuple(
                structs.replace(test, sample=False) if self._is_interactive else test
                for test in data.tests
            ),
            solutions=solutions,
            reference=None if self._is_interactive else min(right, key=_slowness, default=None),
            validators=usual.validators,
            checker=None if self._is_interactive else judge,
            checker_arguments=usual.checker_arguments,
            interactor=judge if self._is_interactive else None,
            terms=terms,
            subtasks=subtasks,
            is_imported=True,
            omitted=tuple(self._omitted),
        )
        return package.confine(problem)

    def _refuse_unsupported(self, types: list[str]) -> None:
        spec, package = self._spec, self._package
        if spec.problem_format_version not in (*_LEGACY, *_CURRENT):
            raise package.unsupported(f"problem_format_version {spec.problem_format_version}")
        for kind in sorted(set(types) - _TYPES):
            raise package.unsupported(f"the problem type {kind}")
        for word in sorted(set(spec.validation.split()) - {"default", "custom", "score", *_TYPES}):
            raise package.unsupported(f"validation: {word}")
        for name, piece in _UNSUPPORTED_FOLDERS.items():
            if package.children(name):
                raise package.unsupported(f"{piece} ({name}/)")
        if spec.allow_file_writing:
            raise package.unsupported("allow_file_writing")
        if (spec.grading or spec.scoring or {}).get("objective") == "min":
            raise package.unsupported("a score that is to be minimised")
        if spec.languages != "all":
            self._omitted.append("languages: every language is allowed here")

    def _limits(self) -> LimitRules:
        package, limits = self._package, self._spec.limits or Limits()
        seconds = limits.time_limit or self._saved_time_limit()
        rules = stated_limits(package.root / SPEC, seconds or 1, limits.memory)
        if seconds:
            calibration = None
        elif self._is_legacy:
            calibration = Calibration(limits.time_multiplier, limits.time_resolution)
        else:
            factor = limits.time_multipliers.ac_to_time_limit
            calibration = Calibration(factor, limits.time_resolution, counts_failures=True)
        return structs.replace(rules, output_mb=limits.output, calibration=calibration)

    def _saved_time_limit(self) -> float | None:
        """Contest systems keep the figure that they measured in one of these files."""
        number = r"(\d{1,9}(?:\.\d+)?)"
        for name, pattern in (
            (".timelimit", rf"\s*{number}"),
            ("domjudge-problem.ini", rf"""(?m)^timelimit\s*=\s*['"]?{number}"""),
        ):
            is_there = (self._package.root / name).exists()
            if is_there and (found := re.search(pattern, self._package.text(name))):
                return float(found[1])
        return None

    def _titles(self) -> dict[str, str]:
        name = self._spec.name
        if isinstance(name, dict):
            return name
        return {"en": name} if name else {}

    def _statements(self) -> dict[str, Path]:
        paths = self._package.children("problem_statement") + self._package.children("statement")
        named = ((re.fullmatch(r"problem(?:\.([\w-]+))?\.(?:tex|md)", p.name), p) for p in paths)
        return {match[1] or "en": path for match, path in named if match}

    def _output_validator(self) -> Script | None:
        package = self._package
        paths = package.children("output_validators")
        if package.children("output_validator"):
            paths = [package.root / "output_validator"]
        is_needed = self._is_interactive or "custom" in self._spec.validation
        if is_needed and not paths:
            raise ProblemError(f"{package.root}: its output validator is missing")
        if not paths or (self._is_legacy and not is_needed):
            return None
        if len(paths) > 1:
            raise package.unsupported("more than one output validator")
        try:
            return self._program(paths[0])
        except _CannotRun as reason:
            raise ProblemError(f"the output validator {paths[0]} cannot run: {reason}") from None

    def _input_validators(self) -> dict[str, Script]:
        """All of them or none, since an input is legal only if it passes every one."""
        children = self._package.children
        validators = {}
        for path in children("input_validators") + children("input_format_validators"):
            try:
                validators[path.stem] = self._program(path)
            except _CannotRun as reason:
                self._omit(path, f"{reason}, so inputs are neither validated nor shrunk")
                return {}
        return validators

    def _solutions(self) -> tuple[Solution, ...]:
        solutions = []
        for folder in self._package.children("submissions"):
            if folder.name not in _VERDICTS:
                self._omit(folder, "verdicts are expected only from the standard folders")
                continue
            verdicts = _VERDICTS[folder.name]
            tolerated = _LEGACY_TOLERATED.get(folder.name, ()) if self._is_legacy else ()
            for path in self._package.children(folder):
                try:
                    solutions.append(Solution(self._program(path), verdicts, tolerated))
                except _CannotRun as reason:
                    self._omit(path, str(reason))
        return tuple(solutions)

    def _program(self, path: Path) -> Script:
        files = self._package.children(path) if path.is_dir() else [path]
        if len(files) == 1 and files[0].is_dir():
            files = self._package.children(files[0])
        if any(file.name in ("build", "run") for file in files):
            raise _CannotRun("build and run scripts are not supported")
        files = [file for file in files if not file.is_dir()]
        languages = {file: self._language(file) for file in files}
        sources = [file for file in files if languages[file]]
        if len({languages[file] for file in sources}) != 1:
            raise _CannotRun("its language is not supported")
        main = min(sources, key=lambda file: file.stem.lower().strip("_") != "main")
        if languages[main] == "python" and len(sources) > 1 and "main" not in main.stem:
            raise _CannotRun("it has several Python files and no main.py")
        companions = tuple(file for file in files if file != main)
        return Script(main, languages[main], companions, (), "kattis", self._constants)

    def _language(self, path: Path) -> str | None:
        if path.suffix == ".py" and re.match(r"#!.*python2", self._package.text(path)):
            return None
        return {".C": "cpp", ".py3": "python"}.get(path.suffix) or language_of(path, self._config)

    def _omit(self, path: Path, reason: str) -> None:
        self._omitted.append(f"{path.relative_to(self._package.root)}: {reason}")


def _unknown_keys(given: dict[str, Any]) -> list[str]:
    keys = given.keys() - {*Spec.__struct_fields__, *_CREDITS.split()}
    keys |= {*(given.get("limits") or ())} - {*Limits.__struct_fields__, "time_safety_margin"}
    return [f"{SPEC}: the key '{key}' means nothing here" for key in sorted(keys)]


def _slowness(script: Script) -> int:
    return (*_QUICKEST_TO_START, script.language).index(script.language)


def _constants(spec: Spec) -> tuple[tuple[str, str], ...]:
    values: dict[str, str] = {}
    for name, given in (spec.constants or {}).items():
        variants = given if isinstance(given, dict) else {"value": given}
        values |= {f"{name}.{variant}": value for variant, value in variants.items()}
        values[name] = variants.get("value", "")
    return tuple(values.items())


def _source_text(source: object) -> str:
    first = source[0] if isinstance(source, list) and source else source
    text = first.get("url") or first.get("name") if isinstance(first, dict) else first
    return text if isinstance(text, str) else ""
