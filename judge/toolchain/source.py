"""A source file, and the language that it is in."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec import Struct

from judge.config import Config, Language
from judge.errors import UsageError, suggestion
from judge.files import ENCODINGS, MB, decode, read_bytes

MAX_SOURCE_BYTES = 2 * MB
_ALIASES = {"c++": "cpp", "py": "python", "python3": "python", "pypy3": "pypy"}
_ALIASES |= {"js": "javascript", "node": "javascript", "kt": "kotlin", "rs": "rust"}
# The last reads any bytes at all, so that a comment in an unknown encoding refuses nothing.
_SOURCE_ENCODINGS = [*ENCODINGS, "cp932", "gb18030", "cp950", "latin_1"]
# An unfinished comment or string runs to its natural end, so that no text is scanned twice.
_COMMENT_OR_STRING = re.compile(
    r'''//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|(["'])(?:\\.|(?!\1)[^\\\n])*+\1?''', re.DOTALL
)


class Library(Struct, frozen=True):
    """C++ that is compiled once for all the programs that are built with it."""

    interface: str  # a header, which comes before the program's first line
    implementation: str = ""
    headers: tuple[tuple[str, str], ...] = ()  # that the implementation includes, by name
    flags: tuple[str, ...] = ("-O1",)  # after the language's own


class Source(Struct, frozen=True):
    name: str  # what its owner calls it
    text: str
    language: str
    companions: tuple[tuple[str, bytes], ...] = ()  # headers and other files, by relative path
    flags: tuple[str, ...] = ()  # after the language's own
    # Of a project, whose files all keep their paths: the file in which it starts. That is `name`,
    # unless a teacher's file calls the student's.
    entry: str = ""
    driver: tuple[str, ...] = ()  # the companions that are the problem's, and not its owner's
    leniencies: tuple[str, ...] = ()  # those that reading it took
    library: Library | None = None

    @property
    def all_text(self) -> str:
        """Its own text, and then that of each companion."""
        return "\n".join([self.text, *(self.text_of(path) for path, _ in self.companions)])

    def staged_as(self, language: Language) -> str:
        """The path of its own file in a build."""
        return self.name if self.entry else language.source

    def text_of(self, path: str) -> str:
        """The text of its own file, or of a companion."""
        if path == self.name:
            return self.text
        return dict(self.companions)[path].decode(errors="replace")


def read_source(path: Path, config: Config, language: str | None = None) -> Source:
    text = decode_source(read_bytes(path, MAX_SOURCE_BYTES))
    language = language_named(language, config) if language else language_of(path, config)
    if language is None:
        raise UsageError(
            f"cannot tell the language of {path} from its name; "
            f"give --lang with one of: {', '.join(config.languages)}"
        )
    return Source(path.name, text, language)


def decode_source(data: bytes) -> str:
    return decode(data.removeprefix(BOM_UTF8), "the source", _SOURCE_ENCODINGS)


def without_comments(text: str) -> str:
    """`text` with C-style comments and strings blanked, and everything else in its place."""
    return blanked(_COMMENT_OR_STRING, text)


def blanked(pattern: re.Pattern[str], text: str) -> str:
    """`text` with spaces over each match; line breaks stay."""
    return pattern.sub(
        lambda match: "\n".join(" " * len(line) for line in match[0].split("\n")), text
    )


def replace_spans(text: str, replacements: Mapping[tuple[int, int], str]) -> str:
    """`text` with each span, a start and an end in rising order, replaced."""
    pieces, done = [], 0
    for (start, end), replacement in replacements.items():
        pieces += [text[done:start], replacement]
        done = end
    return "".join([*pieces, text[done:]])


def language_of(path: Path, config: Config) -> str | None:
    suffix = path.suffix.lower()
    matching = (name for name, known in config.languages.items() if suffix in known.extensions)
    return next(matching, None)


def endings(names: Iterable[str], config: Config) -> dict[str, str]:
    """The language for each file ending, the first of `names` that can take it."""
    found: dict[str, str] = {}
    for name in names:
        language = config.languages[name]
        # PyPy has no ending of its own.
        kin = (other for other in config.languages.values() if other.source == language.source)
        for ending in language.extensions or [end for other in kin for end in other.extensions]:
            found.setdefault(ending, name)
    return found


def language_named(name: str, config: Config) -> str:
    for candidate in (name, name.lower(), _ALIASES.get(name.lower())):
        if candidate in config.languages:
            return candidate
    raise UsageError(f"unknown language '{name}'; {suggestion(name, config.languages)}")
