"""The one program at a path that a user gave: a file, a folder or a zip."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from judge.config import Config
from judge.errors import UsageError
from judge.files import MB, read_bytes
from judge.toolchain.project.assembly import Found, Given, find_programs
from judge.toolchain.project.code_files import Author, may_be_code, read_code, tool_folder
from judge.toolchain.project.linking import MAX_PROGRAM_FILES
from judge.toolchain.project.outline import HEADERS
from judge.toolchain.signature import Signature
from judge.toolchain.source import (
    MAX_SOURCE_BYTES,
    Source,
    endings,
    language_named,
    read_source,
)

_MAX_PROJECT_BYTES = 32 * MB
_MOST_LISTED = 8


class Submission:
    """`language` wins the endings that it shares, and says what a single file is in."""

    def __init__(self, path: Path, config: Config, language: str | None = None) -> None:
        self._path = path
        self._config = config
        self._language = language
        named = [language_named(language, config)] if language else []
        usual = (name for name, known in config.languages.items() if known.extensions)
        self._languages = endings([*named, *usual], config)
        self._is_project = path.is_dir() or path.suffix.lower() == ".zip"
        if self._is_project:
            self._files = _files_in(path, self._languages)
        else:
            if named and path.suffix.lower() != ".ipynb":
                self._languages[path.suffix.lower()] = named[0]
            self._files = _with_neighbours(path, self._languages)
        self._found = find_programs(self._files, self._languages)
        # For as long as its problem is unknown, since that may decide between several programs.
        self.likeliest = self._choose(self._found, has_driver=False)

    def program(self, signature: Signature | None = None, driver: Given | None = None) -> Source:
        """Its one program, as a solution to a problem that has this function or this driver."""
        found, function = self._found, signature.name if signature else None
        if function or driver:
            found = find_programs(self._files, self._languages, function=function, driver=driver)
        if self._is_project and len(found.likeliest) > 1:
            names = ", ".join(map(str, found.likeliest[:_MOST_LISTED]))
            count = len(found.likeliest)
            raise UsageError(f"{self._path} holds {count} programs; give one of its files: {names}")
        return self._choose(found, has_driver=bool(driver))

    def _choose(self, found: Found, has_driver: bool) -> Source:
        name = PurePosixPath(self._path.name)
        if not self._is_project and name in found.programs:
            return found.programs[name]
        if found.programs and (self._is_project or has_driver):
            return found.programs[found.likeliest[0]]
        if self._is_project:
            reasons = [f"\n{path} {why}" for path, why in found.unused.items()][:_MOST_LISTED]
            raise UsageError(f"{self._path} holds no program to judge{''.join(reasons)}")
        if name in found.unused and (has_driver or name.suffix.lower() == ".ipynb"):
            raise UsageError(f"{self._path} {found.unused[name]}")
        return read_source(self._path, self._config, self._language)


def read_driver(paths: Iterable[Path]) -> Given:
    return {PurePosixPath(path.name): read_bytes(path, MAX_SOURCE_BYTES) for path in paths}


def _files_in(path: Path, languages: Mapping[str, str]) -> Given:
    from judge.archive import list_entries

    files, size = {}, 0
    for entry in list_entries(path):
        if entry.is_folder or tool_folder(entry.path) or not may_be_code(entry.path, languages):
            continue
        if entry.path.suffix.lower() == ".txt" and (entry.refusal or entry.size > MAX_SOURCE_BYTES):
            continue  # data
        size += entry.size
        if size > _MAX_PROJECT_BYTES:
            raise UsageError(f"{path} holds more than {_MAX_PROJECT_BYTES // MB} MB of code")
        files[entry.path] = entry.read(MAX_SOURCE_BYTES)
    return files


def _with_neighbours(path: Path, languages: Mapping[str, str]) -> Given:
    """The file, and those beside it that it names. One with a `main` is another solution."""
    own = PurePosixPath(path.name)
    files = {own: read_bytes(path, MAX_SOURCE_BYTES)}
    unread = [own]
    while unread and len(files) < MAX_PROGRAM_FILES:
        name = unread.pop()
        file = None
        with suppress(UsageError):  # a damaged notebook is reported with the programs
            file = read_code(name, files[name], languages, Author.STUDENT)
        if file is None:
            continue
        if name != own and file.outline.starts and name.suffix not in (".py", ".js"):
            del files[name]
            continue
        sources = [name.stem + own.suffix] if name.suffix in HEADERS else []
        for other in map(PurePosixPath, [*file.outline.expects, *sources]):
            neighbour = path.parent / other
            if other in files or not os.path.isfile(neighbour):
                continue
            if neighbour.is_symlink():  # in somebody else's repository, to any file of ours
                raise UsageError(f"{path} needs {other}, which is a link; put a copy in its place")
            with suppress(UsageError):
                files[other] = read_bytes(neighbour, MAX_SOURCE_BYTES)
                unread.append(other)
    return files
