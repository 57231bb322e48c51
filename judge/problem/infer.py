"""Which problem a solution is for, from its path."""

import os
import re
import unicodedata
from pathlib import Path

from judge.config import Config
from judge.errors import UsageError
from judge.problem.library import problems_with_id, read_problem
from judge.problem.model import Problem
from judge.problem.native import SPEC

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


def infer_problem(path: Path, config: Config) -> Problem:
    """Raises `UsageError` unless the path names exactly one known problem."""
    whole = Path(os.path.abspath(path))
    for folder in whole.parents[:3]:
        if (folder / SPEC).is_file():
            return read_problem(folder, config)
    parts = [unicodedata.normalize("NFKC", part) for part in (whole.stem, *whole.parts[-2:0:-1])]
    numbers = _numbers(parts)
    names = numbers or [part for part in parts[:2] if not part.isdigit()]
    judge = next((j for part in parts for j in _JUDGES if re.search(j, part.lower())), None)
    candidates = []
    for name in names:
        fitting = [p for p in problems_with_id(name, config) if _could_be_from(judge, p)]
        candidates += fitting[:1]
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


def _numbers(parts: list[str]) -> list[str]:
    """Ids from the file's name outward, as far as the first that cannot be a year or a date."""
    for part in parts[1:2]:
        if numbered := _NUMBERED_FOLDER.match(part):
            return [numbered[1].lstrip("0")]
    found: list[str] = []
    for part in parts:
        found += _ID.findall(_NOT_AN_ID.sub(" ", part))
        if not all(map(_YEAR_OR_DATE.fullmatch, found)):
            break
    return list(dict.fromkeys(found))


def _could_be_from(judge: str | None, problem: Problem) -> bool:
    origins = [other for other in _JUDGES if re.search(other, problem.source)]
    return judge is None or not origins or judge in origins
