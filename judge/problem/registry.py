"""The problems that `judge add` has registered: one index file for each folder that was added."""

import os
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.cache import digest
from judge.errors import UsageError
from judge.files import MB, read_bytes, write_atomically

FORMAT = 1
_MAX_INDEX_BYTES = 256 * MB


class Entry(Struct, frozen=True, array_like=True, gc=False):
    id: str
    path: str  # under the shelf's root
    title: str
    titles: dict[str, str] = {}
    source: str = ""


class Shelf(Struct, kw_only=True):
    """The problems under one folder."""

    format: int = FORMAT
    name: str  # the SOURCE of SOURCE:ID
    origin: str  # the folder or zip that was added
    root: str  # where the problems are
    problems: list[Entry]


class _Versioned(Struct):
    format: int


def data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "judge"


def index_path(origin: str | Path) -> Path:
    return data_folder() / "sources" / f"{digest(Path(origin))[:16]}.json"


def save(shelf: Shelf) -> None:
    write_atomically(index_path(shelf.origin), msgspec.json.encode(shelf))


def shelves() -> list[Shelf]:
    paths = sorted((data_folder() / "sources").glob("*.json"))
    return [_load(path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths]


@lru_cache(maxsize=1024)  # a scan asks once for each file
def _load(path: Path, *_: int) -> Shelf:
    data = read_bytes(path, _MAX_INDEX_BYTES)
    try:
        if (stated := msgspec.json.decode(data, type=_Versioned).format) != FORMAT:
            raise UsageError(f"{path} is in format {stated}, which needs a newer judge")
        return msgspec.json.decode(data, type=Shelf)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UsageError(f"{path} is damaged; delete it and run `judge add` again") from error
