"""The problems that this user has, by id or by path."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, structs

from judge.config import Config
from judge.errors import JudgeError, UsageError
from judge.problem.model import Problem
from judge.problem.native import SPEC, read_native
from judge.problem.pairs import natural_order

BUNDLED_SOURCE = "bundled"
SPEC_FILES = (SPEC, "problem.xml", "metadata.yaml")


class Listing(Struct, frozen=True, gc=False):
    """What is known of a problem before it is read."""

    id: str
    shelf: str  # the SOURCE of SOURCE:ID
    path: str
    title: str = ""
    titles: dict[str, str] = {}
    source: str = ""

    @property
    def full_id(self) -> str:
        return f"{self.shelf}:{self.id}"

    def read(self, config: Config) -> Problem:
        if not os.path.exists(self.path):
            raise UsageError(
                f"problem {self.id} was at {self.path}, which is gone; add it again, or run "
                f"`judge add --remove {self.shelf}`"
            )
        problem = read_problem(Path(self.path), config)
        return problem if problem.id == self.id else structs.replace(problem, id=self.id)


def find_problem(name: str | Path, config: Config) -> Problem:
    """An id comes before a folder of that name, which may well hold only solutions."""
    if isinstance(name, str) and (found := problems_with_id(name, config)):
        return only_one(found).read(config)
    if os.path.exists(name):
        return read_problem(Path(name), config)
    raise UsageError(f"unknown problem '{name}'; `judge list` shows the ones that you have")


def read_problem(path: Path, config: Config) -> Problem:
    """From a folder or zip in any layout."""
    folder = (path.parent if path.name in SPEC_FILES else path).resolve()
    if str(folder.parent) == config.problem_paths[0]:
        return read_native(folder, config, is_bundled=True)
    from judge.problem.layouts import read_folder

    if is_zip(folder):
        from judge.problem.layouts.zipped import unpacked

        folder = unpacked(folder, config)
    return read_folder(folder, config)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() in (".zip", ".kpp") and path.is_file()


def problems_with_id(name: str, config: Config) -> list[Listing]:
    """Those that `ID` or `SOURCE:ID` may mean. A bundled problem wins a tie."""
    shelf, _, problem_id = name.rpartition(":")
    found: dict[str, Listing] = {}
    for listing in listings_with_id(problem_id, config):
        if shelf in ("", listing.shelf):
            if listing.shelf == BUNDLED_SOURCE:
                return [listing]
            found.setdefault(listing.path, listing)
    return list(found.values())


def listings_with_id(problem_id: str, config: Config) -> Iterator[Listing]:
    """The bundled one first, and the registry only if it is asked for more."""
    if Path(problem_id).name != problem_id or problem_id in ("", ".."):
        return
    for shelf, root in _roots(config):
        if os.path.isfile(root / problem_id / SPEC):
            yield Listing(problem_id, shelf, os.path.realpath(root / problem_id))
    yield from _registered(problem_id)


def only_one(listings: list[Listing]) -> Listing:
    if len(listings) > 1:
        is_clear = len({listing.shelf for listing in listings}) == len(listings)
        names = (listing.full_id if is_clear else listing.path for listing in listings)
        raise UsageError(f"several problems are called {listings[0].id}; say {' or '.join(names)}")
    return listings[0]


def list_problems(config: Config, search: str = "") -> list[Listing]:
    """Those with `search` in their id, title or source. A tied id is given in full."""
    everything = {listing.path: listing for listing in _registered()}
    for shelf, root in _roots(config):
        for spec in root.glob(f"*/{SPEC}"):
            listing = Listing(spec.parent.name, shelf, os.path.realpath(spec.parent))
            everything[listing.path] = _described(listing, config)
    counts = Counter(one.id for one in everything.values())
    wanted = search.casefold()
    found = [
        one
        for one in everything.values()
        if wanted in " ".join([one.full_id, one.title, *one.titles.values()]).casefold()
    ]
    found.sort(key=lambda one: (natural_order(one.id), one.shelf != BUNDLED_SOURCE, one.shelf))
    return [
        structs.replace(one, id=one.full_id)
        if counts[one.id] > 1 and one.shelf != BUNDLED_SOURCE
        else one
        for one in found
    ]


def _described(listing: Listing, config: Config) -> Listing:
    try:
        problem = listing.read(config)
    except JudgeError as error:  # one broken problem does not hide the others
        return structs.replace(listing, title=f"({error})")
    return structs.replace(
        listing, title=problem.title, titles=problem.titles, source=problem.source
    )


def _roots(config: Config) -> Iterator[tuple[str, Path]]:
    bundled, *others = map(Path, config.problem_paths)
    yield BUNDLED_SOURCE, bundled
    yield from ((root.resolve().name.replace(BUNDLED_SOURCE, "own"), root) for root in others)


def _registered(problem_id: str | None = None) -> list[Listing]:
    from judge.problem.registry import shelves

    return [
        Listing(
            e.id,
            shelf.name,
            shelf.root if e.path == "." else f"{shelf.root}/{e.path}",
            e.title,
            e.titles,
            e.source,
        )
        for shelf in shelves()
        for e in shelf.problems
        if problem_id is None or e.id == problem_id
    ]
