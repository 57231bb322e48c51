"""The problems that this user has, by id or by path."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, structs

from judge.config import Config
from judge.errors import JudgeError, UsageError
from judge.problem import registry
from judge.problem.coverage import Coverage, coverage_of
from judge.problem.model import SPEC, Problem, Script
from judge.problem.pairs import natural_order
from judge.verdict import Verdict

BUNDLED_SOURCE = "bundled"
SPEC_FILES = (SPEC, "problem.xml", "metadata.yaml")
_ARCHIVE = "testcase-ac"
ADD_ARCHIVE = f"judge add https://github.com/{_ARCHIVE}/{_ARCHIVE}"
_BAEKJOON_ID = re.compile(r"[1-9]\d{3}|[123]\d{4}")


class _Heading(Struct):
    title: dict[str, str]
    source: str


class Listing(Struct, frozen=True, gc=False):
    """What is known of a problem before it is read."""

    id: str
    collection: str  # the SOURCE of SOURCE:ID
    path: str
    title: str = ""
    titles: dict[str, str] = {}
    source: str = ""  # where its statement is published
    coverage: Coverage | None = None

    @property
    def full_id(self) -> str:
        return f"{self.collection}:{self.id}"

    def read(self, config: Config) -> Problem:
        if not os.path.exists(self.path):
            raise UsageError(
                f"problem {self.id} was at {self.path}, which is gone; add it again, or run "
                f"`judge add --remove {self.collection}`"
            )
        problem = read_problem(Path(self.path), config)
        if reference := registry.own_reference(self.collection, self.id):
            problem = with_reference(problem, reference)
        return problem if problem.id == self.id else structs.replace(problem, id=self.id)


def with_reference(problem: Problem, solution: Path) -> Problem:
    """`solution` overrules the problem's accepted solutions, since any of them may be wrong."""
    rejected = tuple(one for one in problem.solutions if Verdict.AC not in one.verdicts)
    return structs.replace(problem, reference=Script(solution), solutions=rejected)


def find_problem(name: str | Path, config: Config) -> Problem:
    """An id comes before a folder of that name, which may well hold only solutions."""
    if isinstance(name, str) and (found := problems_with_id(name, config)):
        return only_one(found).read(config)
    if os.path.exists(name):
        return read_problem(Path(name), config)
    raise UsageError(f"unknown problem '{name}'; {where_to_get(str(name))}")


def listing_named(name: str, config: Config) -> Listing:
    """The one problem that `ID` or `SOURCE:ID` means."""
    if found := problems_with_id(name, config):
        return only_one(found)
    raise UsageError(f"no problem has the id '{name}'; {where_to_get(name)}")


def has_archive() -> bool:
    return any(index.name.startswith(_ARCHIVE) for index in registry.indexes())


def where_to_get(problem_id: str | None = None) -> str:
    """Advice on a problem that the user lacks. It is taken for Baekjoon's if its id allows."""
    if problem_id is not None and not _BAEKJOON_ID.fullmatch(problem_id):
        return "`judge list` shows the problems that you have"
    if has_archive():
        return "your copy of the testcase.ac archive lacks it too, but `judge new` can start it"
    return f"8,000 Baekjoon problems come with `{ADD_ARCHIVE}`"


def read_problem(path: Path, config: Config) -> Problem:
    """The problem in a folder or zip of any layout."""
    folder = (path.parent if path.name in SPEC_FILES else path).resolve()
    if str(folder.parent) == config.problem_paths[0]:
        from judge.problem.native import read_native  # a plain folder of tests needs no YAML

        return read_native(folder, config, is_bundled=True)
    from judge.problem.layouts import read_folder

    if is_zip(folder):
        from judge.problem.layouts.zipped import unpacked

        folder = unpacked(folder, config)
    return read_folder(folder, config)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() in (".zip", ".kpp") and path.is_file()


def problems_with_id(name: str, config: Config) -> list[Listing]:
    """The problems that `ID` or `SOURCE:ID` may mean. A bundled problem wins a tie."""
    collection, _, problem_id = name.rpartition(":")
    found: dict[str, Listing] = {}
    for listing in listings_with_id(problem_id, config):
        if collection in ("", listing.collection):
            if listing.collection == BUNDLED_SOURCE:
                return [listing]
            found.setdefault(listing.path, listing)
    return list(found.values())


def listings_with_id(problem_id: str, config: Config) -> Iterator[Listing]:
    """The bundled one first, and the registry only if it is asked for more."""
    if Path(problem_id).name != problem_id or problem_id in ("", ".."):
        return
    for collection, root in _roots(config):
        if os.path.isfile(root / problem_id / SPEC):
            yield Listing(problem_id, collection, os.path.realpath(root / problem_id))
    yield from _registered(problem_id)


def only_one(listings: list[Listing]) -> Listing:
    if len(listings) > 1:
        is_clear = len({listing.collection for listing in listings}) == len(listings)
        names = (listing.full_id if is_clear else listing.path for listing in listings)
        raise UsageError(f"several problems are called {listings[0].id}; say {' or '.join(names)}")
    return listings[0]


def all_listings(config: Config) -> list[Listing]:
    everything = {listing.path: listing for listing in _registered()}
    for collection, root in _roots(config):
        for spec in root.glob(f"*/{SPEC}"):
            listing = Listing(spec.parent.name, collection, os.path.realpath(spec.parent))
            everything[listing.path] = described(listing, config)
    return list(everything.values())


def list_problems(config: Config, search: str = "") -> list[Listing]:
    """The problems with `search` in their id, title or source. A tied id is given in full."""
    everything = all_listings(config)
    counts = Counter(one.id for one in everything)
    mended = {
        (index.name, problem_id)
        for index in registry.indexes()
        for problem_id in registry.ids_with_own_reference(index.name)
    }
    wanted = search.casefold()
    found = [
        described(one, config) if (one.collection, one.id) in mended else one
        for one in everything
        if wanted in " ".join([one.full_id, one.title, *one.titles.values()]).casefold()
    ]
    found.sort(
        key=lambda one: (natural_order(one.id), one.collection != BUNDLED_SOURCE, one.collection)
    )
    return [
        structs.replace(one, id=one.full_id)
        if counts[one.id] > 1 and one.collection != BUNDLED_SOURCE
        else one
        for one in found
    ]


def described(listing: Listing, config: Config) -> Listing:
    """The listing, with its titles, source and coverage filled in."""
    if listing.collection == BUNDLED_SOURCE:  # these are whole, and `list` reads every one
        from judge.yamlfile import Document

        spec = Path(listing.path, SPEC)
        heading = Document(spec.read_text("utf-8"), spec, strict=False).read(_Heading)
        title, titles = heading.title["en"], heading.title
        return structs.replace(
            listing, title=title, titles=titles, source=heading.source, coverage=Coverage.WHOLE
        )
    try:
        problem = listing.read(config)
    except JudgeError as error:  # one broken problem does not hide the others
        return structs.replace(listing, title=f"({error})", coverage=Coverage.UNUSABLE)
    return structs.replace(
        listing,
        title=problem.title,
        titles=problem.titles,
        source=problem.source,
        coverage=coverage_of(problem),
    )


def _roots(config: Config) -> Iterator[tuple[str, Path]]:
    bundled, *others = map(Path, config.problem_paths)
    yield BUNDLED_SOURCE, bundled
    yield from ((root.resolve().name.replace(BUNDLED_SOURCE, "own"), root) for root in others)


def _registered(problem_id: str | None = None) -> list[Listing]:
    return [
        Listing(
            entry.id,
            index.name,
            index.root if entry.path == "." else f"{index.root}/{entry.path}",
            entry.title,
            entry.titles,
            entry.source,
            entry.coverage,
        )
        for index in registry.indexes()
        for entry in index.problems
        if problem_id is None or entry.id == problem_id
    ]
