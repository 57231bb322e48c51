"""The files behind a run's standard input and output."""

import fcntl
import os
import sys
from io import FileIO

from judge.blob import Blob


def memory_file() -> FileIO:
    """A regular file with no name, which Landlock lets a run reopen as /dev/stdin."""
    if sys.platform == "linux":
        return FileIO(os.memfd_create("judge", os.MFD_CLOEXEC | os.MFD_ALLOW_SEALING), "r+")
    import tempfile

    return tempfile.TemporaryFile(buffering=0)


def sealed(data: Blob) -> FileIO:
    """A file that holds `data` and that nobody can change."""
    file = memory_file()
    for chunk in data.chunks():
        write_all(file, chunk)
    file.seek(0)
    if sys.platform == "linux":
        seals = fcntl.F_SEAL_WRITE | fcntl.F_SEAL_GROW | fcntl.F_SEAL_SHRINK
        fcntl.fcntl(file, fcntl.F_ADD_SEALS, seals)
    return file


def write_all(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


def pipe() -> tuple[FileIO, FileIO]:
    """The reading end and the writing end."""
    reading, writing = os.pipe()
    return FileIO(reading), FileIO(writing, "w")
