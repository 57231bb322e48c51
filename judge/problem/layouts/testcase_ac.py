"""The testcase.ac archive: see testcase/FORMAT.en.md in its repository."""

import os
import re
from pathlib import Path

from msgspec import Struct

from judge.config import Config
from judge.errors import ProblemError
from judge.problem.model import Problem, Script, Solution, StoredTest
from judge.problem.package import REJECTIONS, Package, stated_limits
from judge.problem.pairs import natural_order
from judge.toolchain.source import language_of
from judge.verdict import Verdict
from judge.yamlfile import Document

_SPEC, _STATEMENT = "metadata.yaml", "description.md"
_TESTLIB = Path("third_party", "testlib", "testlib.h")
_DEFAULT_MS, _DEFAULT_MB = 2000, 256


class Metadata(Struct, rename="camel"):
    title: str | None = None
    external_link: str | None = None
    time_limit_ms: float = _DEFAULT_MS
    memory_limit_mb: float = _DEFAULT_MB
    is_special_judge: bool = False
    output_only: bool = False
    codes: dict[str, str] = {}


def read(folder: Path, config: Config) -> Problem:
    return _Reader(folder, config).problem()


def id_of(folder: Path) -> str:
    """Baekjoon's number, or else the path under testcase/ with hyphens."""
    archive = _archive_of(folder)
    parts = folder.relative_to(archive).parts if archive else (folder.name,)
    return "-".join(parts[1:] if parts[0] == "boj" else parts)


def problems_in(folder: Path) -> Path:
    """`folder`, unless it is the archive's repository, whose own tests repeat some of its ids."""
    problems = folder / "testcase"
    is_repository = os.path.isfile(folder / _TESTLIB) and os.path.isdir(problems)
    return problems if is_repository and not problems.is_symlink() else folder


def _archive_of(folder: Path) -> Path | None:
    return next((above for above in folder.parents if above.name == "testcase"), None)


class _Reader:
    def __init__(self, folder: Path, config: Config) -> None:
        self._folder = folder
        self._config = config
        self._package = package = Package(folder)
        self._files = {path.name: path for path in package.children()}
        text = package.text(_SPEC) if _SPEC in self._files else ""
        self._metadata = Document(text, folder / _SPEC, strict=False).read(Metadata)
        self._omitted: list[str] = []
        self._testlib = self._find_testlib()

    def problem(self) -> Problem:
        metadata, folder = self._metadata, self._folder
        if metadata.is_special_judge and "checker.cpp" not in self._files:
            raise ProblemError(
                f"{folder} accepts more than one output, but has no checker.cpp to tell which"
            )
        right, wrong = self._scripts("correct"), self._scripts("rejected")
        problem = Problem(
            id=id_of(folder),
            title=metadata.title or id_of(folder),
            folder=folder,
            statements={"en": folder / _STATEMENT} if _STATEMENT in self._files else {},
            source=metadata.external_link or "",
            limits=stated_limits(
                folder / _SPEC,
                (metadata.time_limit_ms or _DEFAULT_MS) / 1000,
                metadata.memory_limit_mb or _DEFAULT_MB,
                bonus=folder.parent.name == "boj" or "acmicpc" in (metadata.external_link or ""),
            ),
            tests=(StoredTest("no-input", None),) if metadata.output_only else self._tests(),
            solutions=(
                *(Solution(script, (Verdict.AC,)) for script in right),
                *(Solution(script, REJECTIONS) for script in wrong),
            ),
            reference=self._reference_among(right),
            generators=tuple(self._scripts("generator")),
            validators=tuple(self._scripts("validator.cpp")),
            checker=next(iter(self._scripts("checker.cpp")), None),
            is_imported=True,
            omitted=tuple(self._omitted),
        )
        return self._package.confine(problem, trusted=self._testlib)

    def _find_testlib(self) -> tuple[Path, ...]:
        """The archive's one copy, or the problem's own."""
        if "testlib.h" in self._files:
            return (self._package.file("testlib.h"),)
        archive = _archive_of(self._folder)
        if archive and (archive.parent / _TESTLIB).exists():
            return (Package(archive.parent).file(_TESTLIB),)
        return ()

    def _tests(self) -> tuple[StoredTest, ...]:
        tests = []
        for name in sorted(self._files, key=natural_order):
            is_answer = re.search(r"\.out(\.|$)", name)
            if (name.startswith("testcase") or ".in" in name) and not is_answer:
                answer = self._files.get(name.replace(".in", ".out", 1)) if ".in" in name else None
                stem = re.sub(r"(\.in)?(\.txt)?$", "", name)
                tests.append(StoredTest(stem, self._files[name], answer, name.startswith("sample")))
        for script in self._scripts("singlegen"):
            answer = self._files.get(f"{script.path.name}.out")
            tests.append(StoredTest(script.path.stem, script, answer))
        return tuple(tests)

    def _scripts(self, prefix: str) -> list[Script]:
        scripts = []
        for name, path in self._files.items():
            if not name.startswith(prefix) or name.endswith((".out", ".in")):
                continue
            is_pypy = self._metadata.codes.get(name) == "pypy3"
            language = "pypy" if is_pypy else language_of(path, self._config)
            if language:
                is_helper = language == "cpp" and prefix not in ("correct", "rejected")
                companions = self._testlib if is_helper else ()
                scripts.append(
                    Script(path, language, companions, wants_trimmed=name == "checker.cpp")
                )
            elif prefix in ("correct", "rejected"):
                self._omitted.append(f"{name}: its language is not supported")
            else:
                raise self._package.unsupported(f"the language of {name}")
        return scripts

    def _reference_among(self, right: list[Script]) -> Script | None:
        if len(right) > 1:  # only then are their files read
            return min(right, key=self._unfitness)
        return next(iter(right), None)

    def _unfitness(self, script: Script) -> tuple[bool, bool, bool]:
        """The reference should need nothing beyond a compiler, be fast, and be quick to build."""
        text = self._package.text(script.path)
        return "boost/" in text, script.language not in ("c", "cpp"), text.count("#include") > 1
