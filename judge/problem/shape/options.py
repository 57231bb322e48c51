"""Reads the plain values of a description: flags, known words and classes of characters."""

import re
from collections.abc import Collection
from typing import Any

from judge.errors import suggestion
from judge.problem.shape.errors import Keys, ShapeError, quoted


def expect(word: Any, known: Collection[str], what: str, keys: Keys) -> None:
    if not isinstance(word, str) or word not in known:
        advice = suggestion(str(word), known) if known else "there is none here"
        raise ShapeError(keys, f"unknown {what} {quoted(word)}; {advice}")


def flag(spec: Any, key: str, keys: Keys) -> bool:
    expect(word := str(spec.get(key, "false")).lower(), ("true", "false"), "value", (*keys, key))
    return word == "true"


def known_words(spec: Any, key: str, known: Collection[str], keys: Keys) -> list[str]:
    words = spec[key] if isinstance(spec[key], list) else [spec[key]]
    for word in words:
        expect(word, known, "value", (*keys, key))
    return words


def mapping_at(spec: Any, key: str, keys: Keys) -> dict[str, Any]:
    if not isinstance(mapping := spec.get(key, {}), dict):
        raise ShapeError((*keys, key), f"'{key}' must be a mapping")
    return mapping


def is_word(word: Any) -> bool:
    return isinstance(word, str) and word.split() == [word]


def characters(spec: Any, keys: Keys) -> str:
    """The characters of a class such as `a-z0-9_`."""

    def run(match: re.Match[str]) -> str:
        if match[1] > match[2]:
            raise ShapeError(keys, f"{quoted(match[0])} runs backwards; put a plain - last")
        return "".join(map(chr, range(ord(match[1]), ord(match[2]) + 1)))

    alphabet = re.sub(r"(\w)-(\w)", run, spec) if is_word(spec) else ""
    if not is_word(alphabet):
        raise ShapeError(keys, "expected characters with no spaces, such as a-z or '.#'")
    return "".join(dict.fromkeys(alphabet))
