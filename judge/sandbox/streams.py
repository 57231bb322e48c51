"""The files behind a run's standard input and output."""

import ctypes
import fcntl
import os
from functools import cache
from io import FileIO

from judge.blob import Blob
from judge.files import KB

# From memfd_create(2) and fcntl(2): Pythons built for an old libc, such as conda's, lack them.
_MFD_CLOEXEC, _MFD_ALLOW_SEALING = 1, 2
_F_ADD_SEALS, _F_SEAL_SHRINK, _F_SEAL_GROW, _F_SEAL_WRITE = 1033, 2, 4, 8

_USUAL_BYTES = 16 * KB

_libc = ctypes.CDLL(None, use_errno=True)


@cache
def _has_memfd() -> bool:
    descriptor = _libc.memfd_create(b"judge", 0) if hasattr(_libc, "memfd_create") else -1
    if descriptor >= 0:
        os.close(descriptor)
    return descriptor >= 0


def memory_file() -> FileIO:
    """A regular file with no name, which Landlock lets a run reopen as /dev/stdin."""
    if _has_memfd():
        descriptor = _libc.memfd_create(b"judge", _MFD_CLOEXEC | _MFD_ALLOW_SEALING)
        if descriptor < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return FileIO(descriptor, "r+")
    import tempfile

    return tempfile.TemporaryFile(buffering=0)


def sealed(data: Blob) -> FileIO:
    """A file that holds `data` and that nobody can change."""
    file = memory_file()
    for chunk in data.chunks():
        write_all(file, chunk)
    file.seek(0)
    if _has_memfd():
        fcntl.fcntl(file, _F_ADD_SEALS, _F_SEAL_WRITE | _F_SEAL_GROW | _F_SEAL_SHRINK)
    return file


def refill(file: FileIO, data: bytes) -> None:
    """Make `data` all that the file holds, and go to its start."""
    file.truncate(len(data))  # emptying it first would free pages that are needed again
    written = 0
    while written < len(data):
        written += os.pwrite(file.fileno(), data[written:], written)
    file.seek(0)


def contents(file: FileIO) -> bytes:
    start = os.pread(file.fileno(), _USUAL_BYTES, 0)
    return start if len(start) < _USUAL_BYTES else Blob(file).read()


def write_all(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


def pipe() -> tuple[FileIO, FileIO]:
    """The reading end and the writing end."""
    reading, writing = os.pipe()
    return FileIO(reading), FileIO(writing, "w")
