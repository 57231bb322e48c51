"""The other files of a student's that a program is made of."""

import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from judge.archive import Entry
from judge.errors import UsageError
from judge.files import decode
from judge.toolchain.families import without_comments
from judge.toolchain.source import MAX_SOURCE_BYTES, imported_words

MAX_COMPANIONS = 20


def find_companions(name: str, text: str, beside: Mapping[str, Entry]) -> dict[str, bytes]:
    """Those of the files `beside` it, by name, that the source refers to, however indirectly."""
    suffix, found = PurePosixPath(name).suffix.lower(), {name: text}
    unread = [text]
    while unread:
        for other in _referred_to(unread.pop(), suffix):
            # A main file is another program, and the judge stages this one under that name.
            is_free = other not in found and PurePosixPath(other).stem.lower() != "main"
            if is_free and other in beside and len(found) <= MAX_COMPANIONS:
                with suppress(UsageError):  # it is listed with its reason, like any other file
                    found[other] = decode(beside[other].read(MAX_SOURCE_BYTES), other)
                    unread.append(found[other])
    return {other: found[other].encode() for other in sorted(found.keys() - {name})}


def _referred_to(text: str, suffix: str) -> Iterator[str]:
    if suffix == ".py":
        words = imported_words(text)
        yield from (f"{word}.py" for word in words if word not in sys.stdlib_module_names)
    elif suffix in (".java", ".kt"):
        code = without_comments(text)
        declared = re.findall(r"\b(?:class|interface|enum|record|object)\s+(\w+)", code)
        yield from (word + suffix for word in sorted({*re.findall(r"\w+", code)} - {*declared}))
    elif suffix == ".js":
        yield from (f"{stem}.js" for stem in re.findall(r"require\(.\./([\w-]+)", text))
    else:
        for stem, ending in re.findall(r'#\s*include\s*"(?:\./)?([\w-]+)(\.h\w*)"', text):
            yield from (stem + ending, stem + suffix)
