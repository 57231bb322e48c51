"""Readers of other judges' layouts. Each is imported only when a folder turns out to need it."""

import os
import re
from collections.abc import Collection
from importlib import import_module
from pathlib import Path

from judge.config import Config
from judge.errors import ProblemError, UsageError
from judge.problem.model import SPEC, Problem
from judge.problem.package import Package
from judge.problem.pairs import is_input

TEST_FOLDERS = ("test", "tests", "sample", "samples")
_KATTIS_FOLDERS = {"problem_statement", "input_validators", "input_format_validators"}


def layout_of(folder: Path, plain: bool = True) -> str | None:
    """The name of the layout that `folder` is a problem in."""
    names = _names(folder)
    if SPEC in names:
        is_kattis = (
            _KATTIS_FOLDERS.intersection(names)
            or os.path.isdir(folder / "data" / "secret")
            or _mentions(folder, SPEC, "problem_format_version")
        )
        return "kattis" if is_kattis else "native"
    if "problem.xml" in names and _mentions(folder, "problem.xml", "<problem"):
        return "polygon"
    if "metadata.yaml" in names and _mentions(folder, "metadata.yaml", "timeLimitMs|externalLink"):
        return "testcase_ac"
    if "validator.cpp" in names and any(name.startswith("correct") for name in names):
        return "testcase_ac"
    return "plain" if plain and (has_tests(folder) or test_folders(folder)) else None


def read_folder(folder: Path, config: Config) -> Problem:
    layout = layout_of(folder)
    if layout is None:
        raise UsageError(
            f"{folder} is not a problem: it has no {SPEC}, no problem.xml, and no tests such as "
            "1.in with 1.out. For a folder of many problems, use `judge add`"
        )
    if layout == "native":
        from judge.problem.native import read_native as read
    else:
        read = import_module(f"{__name__}.{layout}").read
    try:
        return read(folder, config)
    except OSError as error:
        raise ProblemError(f"cannot read {error.filename or folder}: {error.strerror}") from error


def has_tests(folder: Path) -> bool:
    return any(map(is_input, _names(folder)))


def test_folders(folder: Path) -> list[Path]:
    named = (folder / name for name in sorted(_names(folder)) if name.lower() in TEST_FOLDERS)
    return list(filter(has_tests, named))


def _names(folder: Path) -> Collection[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return ()


def _mentions(folder: Path, name: str, pattern: str) -> bool:
    return bool(re.search(pattern, Package(folder).text(name)))
