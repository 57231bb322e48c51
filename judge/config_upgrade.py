"""Reading a judge.yaml that began as a copy of the defaults of release 0.1.0.

Those name files and placeholders that are gone. A value that is still such a default counts as not
set, and one that was edited gets the present words for the old ones.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from judge.cache import digest

# The start of the digest of each default that has changed since.
_OLD_DEFAULTS = {
    "c504418803ba",  # python: compile
    "7b6ecbc34cc2",  # python: run
    "036d82d5904f",  # pypy: install
    "a3fbd0ae815e",  # c: install
    "eaac12623ac7",  # c: flags
    "e59f04aa8deb",  # prepare: linker
    "0027194cdb7d",  # c: compile
    "2328966b3e26",  # cpp: install
    "6522a0ad1d7b",  # cpp: flags
    "e6b4106e5e49",  # cpp: dialects
    "3a4ff9333f2c",  # cpp: compile
    "7da12818ce75",  # java: install
    "0dc9155fee6c",  # prepare: driver
    "8d6fa603d8a2",  # java: compile
    "3857e5b7f01f",  # java: warm_compile
    "7e3578bc6e57",  # java: resident
    "494aeec7086f",  # java: error_line
    "80090a3f7802",  # javascript: install
    "ec6458555fa8",  # javascript: compile
    "b00c49c63c05",  # go: install
    "49f07d5baeb3",  # rust: install
    "3a2434d046d6",  # rust: compile
}
_OLD_HEADERS = ("common", "whole")
_COMPILE_WORDS = {
    **dict.fromkeys(("-I{common}", "-I{whole}", "-I{header}"), ("-I{header}", "-I{lighter}")),
    "{drivers}/compile.py": ("{drivers}/compile.py", "{main}"),
}


def upgraded(language: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of one language, given what they were before the file overrode them."""
    keys = {
        key: defaults.get(key, value) if _is_old(value) else value
        for key, value in language.items()
    }
    keys["prepare"] = _preparations(keys["prepare"], defaults.get("prepare", {}))
    if keys["compile"] != defaults.get("compile"):
        keys["compile"] = tuple(
            tuple(new for word in command for new in _COMPILE_WORDS.get(word, [word]))
            for command in keys["compile"]
        )
    if keys["family"] == "python":  # `site` now provides `exit` and numpy
        keys["run"] = tuple("-s" if word == "-S" else word for word in keys["run"])
        keys["env"] = {"PYTHONPATH": "{drivers}/site", **keys["env"]}
    return keys


def _preparations(steps: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    kept = {}
    for name, step in steps.items():
        if name in _OLD_HEADERS and "header" in defaults:
            continue
        is_old = name in defaults and _is_old(step.commands)
        kept[name] = structs.replace(step, commands=defaults[name].commands) if is_old else step
    return kept


def _is_old(value: object) -> bool:
    return digest(value)[:12] in _OLD_DEFAULTS
