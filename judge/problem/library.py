"""The problems that this user has, by id or by path."""

from pathlib import Path

from msgspec import Struct

from judge.config import Config
from judge.errors import UsageError
from judge.problem.model import Problem
from judge.problem.native import SPEC, read_native
from judge.problem.pairs import natural_order


class Listing(Struct, frozen=True):
    id: str
    title: str
    titles: dict[str, str]
    source: str


def find_problem(name: str | Path, config: Config) -> Problem:
    """An id comes before a folder of that name, which may well hold only solutions."""
    if isinstance(name, str) and (found := problems_with_id(name, config)):
        return found[0]
    if Path(name).exists():
        return read_problem(Path(name), config)
    raise UsageError(f"unknown problem '{name}'; `judge list` shows the ones that you have")


def read_problem(path: Path, config: Config) -> Problem:
    folder = (path.parent if path.name == SPEC else path).resolve()
    if not (folder / SPEC).is_file():
        raise UsageError(f"{path} is not a problem: it has no {SPEC}")
    return read_native(folder, config)


def problems_with_id(problem_id: str, config: Config) -> list[Problem]:
    """Best first."""
    if Path(problem_id).name != problem_id or problem_id in ("", ".."):
        return []
    folders = (Path(root, problem_id) for root in config.problem_paths)
    return [read_problem(folder, config) for folder in folders if (folder / SPEC).is_file()]


def list_problems(config: Config) -> list[Listing]:
    specs = (spec for root in config.problem_paths for spec in Path(root).glob(f"*/{SPEC}"))
    problems = (read_problem(spec, config) for spec in specs)
    listings = [Listing(p.id, p.title, p.titles, p.source) for p in problems]
    return sorted(listings, key=lambda listing: natural_order(listing.id))
