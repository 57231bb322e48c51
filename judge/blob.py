"""Bytes that may be too many to hold at once."""

import os
from collections.abc import Iterator
from io import FileIO
from operator import eq
from pathlib import Path

from judge.files import MB

CHUNK = MB


class Blob:
    """An input, an output or an answer: in memory, at a path, or in an open file."""

    def __init__(self, source: bytes | Path | FileIO = b"") -> None:
        self._source = source

    @classmethod
    def capture(cls, file: FileIO) -> "Blob":
        """Take over `file`; a small one is read and closed, to spare descriptors."""
        blob = cls(file)
        if blob.size > CHUNK:
            return blob
        with file:
            return cls(blob.read())

    @property
    def size(self) -> int:
        if isinstance(self._source, bytes):
            return len(self._source)
        return os.stat(
            self._source.fileno() if isinstance(self._source, FileIO) else self._source
        ).st_size

    def read(self, limit: int | None = None, offset: int = 0) -> bytes:
        limit = self.size if limit is None else limit
        if isinstance(self._source, bytes):
            return self._source[offset : offset + limit]
        if isinstance(self._source, FileIO):
            return os.pread(self._source.fileno(), limit, offset)
        with FileIO(self._source) as file:
            return os.pread(file.fileno(), limit, offset)

    def has_same_bytes(self, other: "Blob") -> bool:
        if isinstance(self._source, bytes) and isinstance(other._source, bytes):
            return self._source == other._source
        return self.size == other.size and all(map(eq, self.chunks(), other.chunks()))

    def text(self, limit: int | None = None) -> str:
        return self.read(limit).decode(errors="replace")

    def chunks(self) -> Iterator[bytes]:
        size = self.size
        for offset in range(0, size, CHUNK):
            yield self.read(min(CHUNK, size - offset), offset)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(self.chunks())
