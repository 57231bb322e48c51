"""An assignment joined with the problems, languages and starter files that it names."""

import re
import unicodedata
from pathlib import Path, PurePosixPath

import msgspec

from judge.config import Config
from judge.errors import UsageError
from judge.files import read_bytes
from judge.grading.assignment import Assignment, Credit, ProblemEntry, listed, load_assignment
from judge.problem.library import find_problem, problems_with_id
from judge.problem.model import SPEC, Problem
from judge.toolchain.families import FAMILIES
from judge.toolchain.project import Given
from judge.toolchain.project.reading import read_driver
from judge.toolchain.source import MAX_SOURCE_BYTES, endings, language_named


class Task(msgspec.Struct, frozen=True):
    """One problem of an assignment, with every default filled in."""

    problem: Problem
    points: float
    names: re.Pattern[str]  # finds this problem's mark in a path
    takes_any_file: bool
    credit: Credit
    strict_spacing: bool
    languages: dict[str, str]  # the language of each allowed file ending
    starters: Given
    driver: Given

    @property
    def id(self) -> str:
        return self.problem.id


def load_tasks(
    name: str, config: Config, language: str | None = None
) -> tuple[Assignment, list[Task]]:
    """`name` is a problem or an assignment file. `language` wins the endings that it shares."""
    path = Path(name)
    if path.suffix.lower() in (".yaml", ".yml") and path.name != SPEC:
        assignment, folder = load_assignment(path), path.parent
    else:
        assignment, folder = Assignment([name]), Path()
    tasks = [_task(entry, assignment, folder, config, language) for entry in assignment.entries]
    ids = [task.id for task in tasks]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise UsageError(f"{path} lists problem {twice} twice")
    return assignment, tasks


def tasks_named_by(path: PurePosixPath, tasks: list[Task]) -> list[Task]:
    """The tasks that `path` names, searching from the file's own name outward."""
    for depth in range(1, len(path.parts) + 1):
        tail = unicodedata.normalize("NFKC", "/".join(path.parts[-depth:]))
        if found := [task for task in tasks if task.names.search(tail)]:
            return found
    return []


def _task(
    entry: ProblemEntry, assignment: Assignment, folder: Path, config: Config, preferred: str | None
) -> Task:
    beside = folder / entry.problem
    is_path = beside.exists() and not problems_with_id(entry.problem, config)
    problem = find_problem(beside if is_path else entry.problem, config)
    allowed = listed(entry.languages or assignment.languages) or list(config.languages)
    allowed = [language_named(name, config) for name in allowed]
    if preferred:
        allowed.sort(key=language_named(preferred, config).__ne__)
    if problem.signature:
        allowed = [n for n in allowed if FAMILIES[config.languages[n].family].calls_functions]
    if not allowed:
        raise UsageError(f"problem {problem.id} cannot be solved in any of the allowed languages")
    files = [name for name in listed(entry.files) if name]
    starters = [folder / name for name in listed(entry.starter)]
    # A title like Z would find itself in too many names.
    titles = [
        title for title in (problem.title, *problem.titles.values()) if len(title.encode()) > 2
    ]
    return Task(
        problem,
        entry.points,
        _name_pattern(files or [problem.id, *titles]),
        len(assignment.problems) == 1 and not files,
        entry.credit or assignment.credit,
        assignment.strict_spacing if entry.strict_spacing is None else entry.strict_spacing,
        endings(allowed, config),
        {PurePosixPath(path.name): read_bytes(path, MAX_SOURCE_BYTES) for path in starters},
        read_driver(problem.driver),
    )


def _name_pattern(names: list[str]) -> re.Pattern[str]:
    """Finds any of `names`, where `*` is a wildcard, but not inside a longer word or number."""
    choices = []
    for name in filter(None, names):
        name = unicodedata.normalize("NFKC", name)
        body = re.escape(name.strip("*"))
        if name[0].isalnum():
            # A dot counts as a letter so that problem C does not claim every file ending in .c.
            body = (r"(?<!\d)0*" if name[0].isdigit() else r"(?<![a-z.])") + body
        if name[-1].isalnum():
            body += r"(?!\d)" if name[-1].isdigit() else r"(?![a-z])"
        choices.append(body.replace(r"\*", "[^/]*").replace(r"\?", ".").replace(r"\ ", "[ _-]?"))
    return re.compile("|".join(choices), re.IGNORECASE)
