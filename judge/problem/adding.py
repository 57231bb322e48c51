"""Finding the problems under a folder or in a zip, and registering them."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct, structs

from judge.config import Config
from judge.errors import JudgeError, UsageError
from judge.problem import registry
from judge.problem.layouts import (
    has_tests,
    layout_of,
    read_folder,
    test_folders,
    testcase_ac,
    zipped,
)
from judge.problem.library import BUNDLED_SOURCE, is_zip, read_problem
from judge.problem.pairs import paired_tests
from judge.problem.registry import Entry, Shelf

_MAX_DEPTH = 8
_MAX_FOLDERS = 200_000


class Added(Struct, frozen=True):
    source: str
    ids: list[str]
    unusable: list[str]  # why each of these cannot be judged as it stands


def add(
    path: Path,
    config: Config,
    name: str | None = None,
    progress: Callable[[str, int, int | None], None] = lambda *_: None,
) -> Added:
    """Adding a path again replaces what it held before. A zip is unpacked and kept."""
    if name is not None and (name != _label(name) or name == BUNDLED_SOURCE):
        raise UsageError(f"a source's name is letters, digits, - and _, and not '{BUNDLED_SOURCE}'")
    origin = Path(os.path.realpath(path))
    if not (origin.is_dir() or is_zip(origin)):
        raise UsageError(f"{path}: no such folder or zip file")
    # The earlier copy of a zip stays whole until the new one is in the index.
    copies = _copies_folder(origin)
    copy = copies / os.urandom(4).hex()
    try:
        root = origin if origin.is_dir() else zipped.unpacked(origin, config, copy)
        progress("searching", 0, None)
        places = list(_places(root))
        entries, unusable = _read_all(root, places, config, progress)
        if not entries:
            raise UsageError("\n".join([f"found no problem in {path}", *unusable]))
        home = origin.parent.name if places == [root] else origin.name.removesuffix(".zip")
        name = name or _label(home).replace(BUNDLED_SOURCE, "added") or "added"
        registry.save(Shelf(name=name, origin=str(origin), root=str(root), problems=entries))
    except BaseException:
        shutil.rmtree(copy, ignore_errors=True)
        raise
    for older in set(copies.glob("*")) - {copy}:
        shutil.rmtree(older, ignore_errors=True)
    return Added(name, [entry.id for entry in entries], unusable)


def remove(name_or_path: str) -> int:
    """Forget a source, and return how many problems it had. The user's own files stay."""
    origin = os.path.realpath(name_or_path)
    found = [s for s in registry.shelves() if name_or_path == s.name or origin == s.origin]
    if not found:
        raise UsageError(f"nothing was added as '{name_or_path}'; `judge list` shows the sources")
    for shelf in found:
        registry.index_path(shelf.origin).unlink(missing_ok=True)
        shutil.rmtree(_copies_folder(Path(shelf.origin)), ignore_errors=True)
    return sum(len(shelf.problems) for shelf in found)


def _read_all(
    root: Path, places: list[Path], config: Config, progress: Callable[[str, int, int], None]
) -> tuple[list[Entry], list[str]]:
    entries, unusable = [], []
    for done, place in enumerate(places):
        progress("reading", done, len(places))
        path = os.path.relpath(place, root)
        if re.search("[\udc80-\udcff]", str(place)):
            unusable.append(f"{place}: rename it, since its name is not UTF-8")
            continue
        try:
            problem = read_problem(place, config) if is_zip(place) else read_folder(place, config)
            entries.append(Entry(problem.id, path, problem.title, problem.titles, problem.source))
        except JudgeError as error:
            if place == root:
                raise
            unusable.append(str(error))
            # It keeps its id, so that `judge run` gives the reason too.
            if not is_zip(place):
                entries.append(Entry(testcase_ac.id_of(place), path, place.name))
    return _told_apart(entries), unusable


def _places(root: Path) -> Iterator[Path]:
    """Every problem's folder or zip. Links are not followed."""
    pending, seen = [(root, 0)], 0
    while pending:
        folder, depth = pending.pop()
        if (seen := seen + 1) > _MAX_FOLDERS:
            raise UsageError(f"{root} holds more than the limit of {_MAX_FOLDERS:,} folders")
        try:
            layout = layout_of(folder, plain=False)
        except JudgeError:  # reading it gives the reason
            layout = "unreadable"
        inner = [] if layout else test_folders(folder)
        if layout or inner or (has_tests(folder) and any(t.answer for t in paired_tests(folder))):
            yield folder
        if not layout and depth < _MAX_DEPTH and os.access(folder, os.R_OK | os.X_OK):
            children = [c for c in os.scandir(folder) if c.name[0] != "." and not c.is_symlink()]
            paths = sorted(map(Path, children), reverse=True)
            pending += [(path, depth + 1) for path in paths if path.is_dir() and path not in inner]
            yield from filter(is_zip, paths)


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """contest1/a and contest2/a become contest1-a and contest2-a."""
    counts = Counter(entry.id for entry in entries)
    return [
        structs.replace(entry, id=_label(entry.path) or entry.id) if counts[entry.id] > 1 else entry
        for entry in entries
    ]


def _copies_folder(origin: Path) -> Path:
    return registry.data_folder() / "packages" / registry.index_path(origin).stem


def _label(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", text).strip("-")
