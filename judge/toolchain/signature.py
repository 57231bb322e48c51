"""The typed signature of a function-style problem."""

import re

from msgspec import Struct

_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_SCALARS = ("int", "long", "float", "bool", "str")


class Signature(Struct, frozen=True):
    arguments: dict[str, str]
    returns: str
    name: str = "solution"

    def __post_init__(self) -> None:
        for name in (self.name, *self.arguments):
            if not _NAME.fullmatch(name):
                raise ValueError(f"'{name}' is not a name that every language allows")
        for kind in (self.returns, *self.arguments.values()):
            if scalar_of(kind) not in _SCALARS:
                raise ValueError(f"unknown type '{kind}'; use {', '.join(_SCALARS)} or list[...]")

    def __str__(self) -> str:
        arguments = ", ".join(f"{name}: {kind}" for name, kind in self.arguments.items())
        return f"{self.name}({arguments}) -> {self.returns}"


def item_of(kind: str) -> str | None:
    """`T` for `list[T]`."""
    return kind[5:-1] if kind.startswith("list[") and kind.endswith("]") else None


def scalar_of(kind: str) -> str:
    while item := item_of(kind):
        kind = item
    return kind
