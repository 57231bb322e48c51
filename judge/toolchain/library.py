"""C++ that many programs share, compiled once into a precompiled header and an object file."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from judge.config import Preparation, Words
from judge.toolchain.families import CompileError
from judge.toolchain.source import Library

_INTERFACE, _IMPLEMENTATION = "interface.hpp", "implementation.cpp"
_COMPILE = ("{tool}", "{flags}", "-std={dialect}", "-w")
STEP = Preparation(commands=((*_COMPILE, _INTERFACE), (*_COMPILE, "-c", _IMPLEMENTATION)))
# Those of <cmath> would add a sixth to each build. A program that calls one is built plainly.
_NO_SPECIAL_FUNCTIONS = "#define _GLIBCXX_BITS_SPECFUN_H 1\n"


def build_library(library: Library, execute: Callable[[Words, Path], str], folder: Path) -> None:
    """`execute` runs one command in a folder, and gives its complaint. Raises `CompileError`."""
    files = {
        _INTERFACE: _NO_SPECIAL_FUNCTIONS + library.interface,
        _IMPLEMENTATION: library.implementation,
    }
    for name, text in (*files.items(), *library.headers):
        (folder / name).write_text(text, encoding="utf-8")
    commands = [(*words, *library.flags) for words in STEP.commands]
    with ThreadPoolExecutor(len(commands)) as workers:
        complaint = "".join(workers.map(lambda words: execute(words, folder), commands))
    if complaint:
        raise CompileError(complaint)


def library_flags(folder: Path) -> list[str]:
    """These precede the sources, so that the library's globals are ready before the program's."""
    return ["-include", str(folder / _INTERFACE), str((folder / _IMPLEMENTATION).with_suffix(".o"))]
