"""Quicker ways to compile a problem's own C++ programs.

A program that does not build in such a way is compiled in the plain way, so a wrong guess here
costs only time. A solution never takes them, since it might build where it should not.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from judge.toolchain import testlib
from judge.toolchain.families import DRIVERS
from judge.toolchain.source import Library, Source, without_comments

_COMMON = "judge_common.hpp"
_EVERYTHING = re.compile(r"^[ \t]*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>", re.MULTILINE)
_UNCOMMON_NAME = re.compile(
    r"\b(mt19937\w*|random_device|\w+_(distribution|engine)|chrono|regex\w*|valarray|optional|span"
    r"|variant|[io]?fstream|forward_list|(from|to)_chars|numbers|thread|PRI\w+)\s*[<:({\w]"
)


def quick_builds(source: Source, level: str | None = None) -> Iterator[Source]:
    """The ways to build a program, quickest first. The last is plain.

    A program that uses testlib is built at the optimisation `level`, if one is given.
    """
    is_whole = not any(Path(name).suffix.lower().startswith(".c") for name, _ in source.companions)
    if source.language != "cpp" or not is_whole:
        yield source
    elif level and testlib.HEADER in source.text:
        yield from _with_testlib(structs.replace(source, flags=(level,)))
    else:
        yield from _with_common_headers(source)


def with_fewer_headers(source: Source) -> list[Source]:
    """The program with only the common part of bits/stdc++.h, if that may do; then as it is."""
    if not _EVERYTHING.search(source.text) or _UNCOMMON_NAME.search(without_comments(source.text)):
        return [source]
    text = _EVERYTHING.sub(f"#include <{_COMMON}>", source.text)
    companions = (*source.companions, (_COMMON, _common().encode()))
    return [structs.replace(source, text=text, companions=companions), source]


def _with_testlib(source: Source) -> Iterator[Source]:
    library = testlib.library_of(source) if _comes_first(testlib.HEADER, source) else None
    if library:
        yield from (structs.replace(one, library=library) for one in with_fewer_headers(source))
    # This drops the parts of the header that the program never calls, before they are optimised.
    yield structs.replace(source, flags=(*source.flags, "-fwhole-program"))


def _with_common_headers(source: Source) -> Iterator[Source]:
    for one in with_fewer_headers(source):
        is_precompiled = _comes_first(_COMMON, one)
        library = Library(_common(), flags=source.flags) if is_precompiled else None
        yield structs.replace(one, library=library)


def _comes_first(header: str, source: Source) -> bool:
    """Whether only comments and system headers precede it. A macro would configure it."""
    harmless = r"\s|//.*\n|/\*(?s:.*?)\*/|#\s*include\s*<[\w/+.]+>"
    include = rf'#\s*include\s*["<]{re.escape(header)}[">]'
    return bool(re.match(rf"((?!{include})({harmless}))*+{include}", source.text))


def _common() -> str:
    return (DRIVERS / "common.hpp").read_text(encoding="utf-8")
