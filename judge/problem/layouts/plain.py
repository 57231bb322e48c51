"""A folder of inputs and answers, or one that keeps them in test/ as `oj` does."""

from pathlib import Path

from msgspec import structs

from judge.config import Config
from judge.problem.layouts import test_folders
from judge.problem.model import Problem
from judge.problem.package import Package
from judge.problem.pairs import paired_tests


def read(folder: Path, config: Config) -> Problem:
    inner, tests = test_folders(folder), paired_tests(folder)
    if inner:  # an input.txt beside the code is its author's scratch file
        tests = [test for test in tests if test.answer]
    is_alone = len(inner) == 1 and not tests
    for path in inner:
        prefix = "" if is_alone else f"{path.name}/"
        tests += paired_tests(path, prefix, sample=path.name.lower().startswith("sample"))
    tests = [structs.replace(t, sample=t.sample or "sample" in t.name.lower()) for t in tests]
    problem = Problem(id=folder.name, title=folder.name, folder=folder, tests=tuple(tests))
    return Package(folder).confine(problem)
