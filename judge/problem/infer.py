"""Which problem a solution is for, from its path."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from judge.blob import Blob
from judge.config import Config
from judge.errors import UsageError
from judge.files import KB
from judge.problem.library import (
    BUNDLED_SOURCE,
    SPEC_FILES,
    Listing,
    listings_with_id,
    only_one,
    read_problem,
)
from judge.problem.model import Problem, StoredTest
from judge.problem.pairs import paired_tests

# Ids collide between judges. Each pattern finds a judge's name in a path or in a problem's source.
_JUDGES = (
    r"백준|baekjoon|acmicpc|(?<![a-z])boj",
    r"프로그래머스|programmers",
    r"swea|swexpert",
    r"leetcode|리트코드",
    r"codeup|코드업",
    r"jungol|정올",
    r"codeforces",
)
_NOT_AN_ID = re.compile(r"\d+\s*~\s*\d+|\d*00[01]?-\d+(?:00|99)\b|20\d\d[-._]\d\d?[-._]\d\d?")
_ID = re.compile(r"(?<!\d)0*([1-9]\d{3,5})(?!\d)")
_NUMBERED_FOLDER = re.compile(r"(\d+)\.\s")  # "1916. title", where the title may hold a number
_YEAR_OR_DATE = re.compile(r"20[1-3]\d|[12]\d[01]\d[0-3]\d")
_NAMELESS = re.compile(r"(main|sol|solve|solution)\d*", re.IGNORECASE)
_TELLING_TOKENS = 50


def infer_problem(path: Path, config: Config) -> Problem:
    """Raises `UsageError` unless the path names one known problem, or has tests beside it."""
    whole = Path(os.path.abspath(path))
    if package := next(filter(_is_package, whole.parents[:3]), None):
        return read_problem(package, config)
    parts = [unicodedata.normalize("NFKC", part) for part in (whole.stem, *whole.parts[-2:0:-1])]
    numbers = _numbers(parts)
    names = numbers or [part for part in parts[:2] if not part.isdigit()]
    judge = next((j for part in parts for j in _JUDGES if re.search(j, part.lower())), None)
    candidates = [problem for name in names if (problem := _known(name, judge, config))]
    if beside := _tests_beside(whole):
        candidates = [one for one in candidates if _improves_on(beside, one, parts[0])]
        if not candidates:
            return read_problem(whole.parent, config)
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        choices = ", ".join(f"{problem.id} ({problem.title})" for problem in candidates)
        raise UsageError(f"{path} could be for {choices}; name the problem before the file")
    if numbers:
        raise UsageError(
            f"{path} seems to be for problem {' or '.join(numbers)}, "
            "which you do not have; see `judge list`"
        )
    raise UsageError(f"cannot tell which problem {path} is for; name the problem before the file")


def _is_package(folder: Path) -> bool:
    if not any(os.path.isfile(folder / name) for name in SPEC_FILES):
        return False
    from judge.problem.layouts import layout_of

    return layout_of(folder, plain=False) is not None


def _known(name: str, judge: str | None, config: Config) -> Problem | None:
    fitting: dict[str, Listing] = {}
    for listing in listings_with_id(name, config):
        problem = None if listing.title else listing.read(config)
        if _could_be_from(judge, (problem or listing).source):
            if listing.shelf == BUNDLED_SOURCE:
                return problem
            fitting.setdefault(listing.path, listing)
    return only_one(list(fitting.values())).read(config) if fitting else None


def _tests_beside(solution: Path) -> list[StoredTest]:
    """Those of a test/ folder, unless it lies among solutions to several problems."""
    tests = [test for test in paired_tests(solution.with_name("test")) if test.answer]
    if not tests:
        return []
    ids = {tuple(_numbers([path.stem])) for path in solution.parent.glob(f"*{solution.suffix}")}
    return tests if len(ids - {()}) <= 1 else []


def _improves_on(beside: list[StoredTest], problem: Problem, stem: str) -> bool:
    """Tests beside a solution are surely its own; a number in a folder's name is only a guess."""
    samples = (test for test in problem.tests if test.sample)
    is_same = problem.id in _numbers([stem]) or _inputs(beside) & _inputs(samples)
    return bool(is_same and (problem.reference or problem.has_hook("solve")))


def _inputs(tests: Iterable[StoredTest]) -> set[tuple[bytes, ...]]:
    paths = (test.input for test in tests if isinstance(test.input, Path))
    plain = (path for path in paths if path.is_file() and not path.is_symlink())
    return {tuple(Blob(path).read(KB).split()[:_TELLING_TOKENS]) for path in plain}


def _numbers(parts: list[str]) -> list[str]:
    """Ids from the file's name outward, as far as the first that cannot be a year or a date."""
    for part in parts[1:2]:
        if numbered := _NUMBERED_FOLDER.match(part):
            return [numbered[1].lstrip("0")]
    found: list[str] = []
    for depth, part in enumerate(parts):
        numbers = _ID.findall(_NOT_AN_ID.sub(" ", part))
        # With a whole archive added, every year is also an id: 2024/Main.java, but not 2024/dfs.py.
        may_be_id = depth == 0 or (depth == 1 and _NAMELESS.fullmatch(parts[0]))
        found += [number for number in numbers if may_be_id or not _YEAR_OR_DATE.fullmatch(number)]
        if not all(map(_YEAR_OR_DATE.fullmatch, found)):
            break
    return list(dict.fromkeys(found))


def _could_be_from(judge: str | None, source: str) -> bool:
    origins = [other for other in _JUDGES if re.search(other, source)]
    return judge is None or not origins or judge in origins
