"""The --out folder: finished work that lets a run resume, and the files that a teacher reads.

Two rules keep it whole. No file is replaced until every new one is on disk in full. And a file is
replaced or removed only if its contents are on record as ours, so a teacher's edits are never lost.
"""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath
from typing import TypeVar

import msgspec

from judge.cache import file_digest
from judge.errors import MachineError, UsageError
from judge.files import write_atomically
from judge.grading.results import FORMAT

T = TypeVar("T")

STATE_FOLDER = ".judge"


class _Ledger(msgspec.Struct):
    format: int = FORMAT
    files: dict[str, list[str]] = {}  # for each file, the digests of what we may have left there
    scores: dict[str, float | None] = {}


class _Version(msgspec.Struct):
    format: int = FORMAT


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._state = folder / STATE_FOLDER
        self._ledger_file = self._state / "ledger.json"
        self._drafts = self._state / "drafts"

    def __enter__(self) -> "Store":
        if self.folder.exists() and not self.folder.is_dir():
            raise UsageError(f"{self.folder} is a file, but --out names a folder")
        for file in (self._ledger_file, self.folder / "results.json"):
            if (_read(file, _Version) or _Version()).format > FORMAT:
                raise UsageError(f"{file} was written by a newer judge: upgrade, or change --out")
        with self._writing():
            self._state.mkdir(parents=True, exist_ok=True)
            self._lock = (self._state / "lock").open("w")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            self._lock.close()
            raise UsageError(f"another judge is writing to {self.folder}") from error
        self._ledger = _read(self._ledger_file, _Ledger) or _Ledger()
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._drafts, ignore_errors=True)
        self._lock.close()

    @property
    def earlier_scores(self) -> dict[str, float | None]:
        return self._ledger.scores

    def recall(self, key: str, kind: type[T]) -> T | None:
        return _read(self._state / "done" / f"{key}.json", kind)

    def remember(self, key: str, value: object) -> None:
        with self._writing():
            write_atomically(self._state / "done" / f"{key}.json", msgspec.json.encode(value))

    def publish(
        self, files: Iterable[tuple[str, bytes]], scores: dict[str, float | None]
    ) -> dict[str, Path]:
        """Write `files`, and return where each went: beside its name if that is not ours."""
        with self._writing():
            shutil.rmtree(self._drafts, ignore_errors=True)
            self._drafts.mkdir()
            places, written = {}, {}
            moves: list[tuple[Path, Path]] = []
            for name, data in files:
                digest = sha256(data).hexdigest()
                place = self._free_place(name, digest)
                places[name], written[place] = self.folder / place, [digest]
                if self._digest_at(place) != digest:
                    draft = self._drafts / str(len(moves))
                    draft.write_bytes(data)
                    places[name].parent.mkdir(exist_ok=True)
                    moves.append((draft, places[name]))
            # A kill may fall between two renames, so until they end both versions count as ours.
            old = self._ledger.files
            both = {name: old.get(name, []) + written.get(name, []) for name in old | written}
            self._save(_Ledger(files=both, scores=self._ledger.scores))
            for draft, target in moves:
                draft.replace(target)
            for name in old.keys() - written.keys():
                if self._is_inside(name) and self._digest_at(name) in old[name]:
                    (self.folder / name).unlink()
            self._save(_Ledger(files=written, scores=scores))
        return places

    def _free_place(self, name: str, digest: str) -> str:
        path = PurePosixPath(name)
        for number in count(2):
            if self._digest_at(name) in (None, digest, *self._ledger.files.get(name, [])):
                break
            name = str(path.with_stem(f"{path.stem}.{number}"))
        return name

    def _digest_at(self, name: str) -> str | None:
        path = self.folder / name
        if not os.path.lexists(path):
            return None
        return file_digest(path) if path.is_file() and not path.is_symlink() else "not a file"

    def _is_inside(self, name: str) -> bool:
        return (self.folder / name).resolve().is_relative_to(self.folder.resolve())

    def _save(self, ledger: _Ledger) -> None:
        write_atomically(self._ledger_file, msgspec.json.encode(ledger))
        self._ledger = ledger

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise MachineError(
                f"cannot write to {self.folder}: {error.strerror}. Earlier results are whole, "
                "and the same command resumes"
            ) from error


def _read(path: Path, kind: type[T]) -> T | None:
    """A damaged record is as good as none: its work is done again."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=kind)
    return None
