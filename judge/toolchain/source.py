"""A source file, and the language that it is in."""

import re
from pathlib import Path

from msgspec import Struct

from judge.config import Config
from judge.errors import UsageError
from judge.files import MB, read_text
from judge.yamlfile import suggestion

MAX_SOURCE_BYTES = 2 * MB
_ALIASES = {"c++": "cpp", "py": "python", "python3": "python", "pypy3": "pypy"}
_ALIASES |= {"js": "javascript", "node": "javascript", "kt": "kotlin", "rs": "rust"}


class Source(Struct, frozen=True):
    name: str  # what its owner calls it
    text: str
    language: str
    companions: tuple[tuple[str, bytes], ...] = ()  # headers and other files, by relative path
    flags: tuple[str, ...] = ()  # after the language's own


def read_source(path: Path, config: Config, language: str | None = None) -> Source:
    text = read_text(path, MAX_SOURCE_BYTES)
    language = language_named(language, config) if language else language_of(path, config)
    if language is None:
        raise UsageError(
            f"cannot tell the language of {path} from its name; "
            f"give --lang with one of: {', '.join(config.languages)}"
        )
    return Source(path.name, text, language)


def imported_words(python: str) -> list[str]:
    """The words on its import lines, among which are all the modules that it names."""
    return re.findall(r"\w+", " ".join(re.findall(r"\b(?:import|from)\b.*", python)))


def language_of(path: Path, config: Config) -> str | None:
    suffix = path.suffix.lower()
    matching = (name for name, known in config.languages.items() if suffix in known.extensions)
    return next(matching, None)


def language_named(name: str, config: Config) -> str:
    for candidate in (name, name.lower(), _ALIASES.get(name.lower())):
        if candidate in config.languages:
            return candidate
    raise UsageError(f"unknown language '{name}'; {suggestion(name, config.languages)}")
