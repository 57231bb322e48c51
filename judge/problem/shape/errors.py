"""What can be wrong with a description, or with an input."""

from collections.abc import Sequence

from judge.errors import UsageError

Keys = Sequence[str | int]


class ShapeError(UsageError):
    """The description is wrong at the place that `keys` lead to."""

    def __init__(self, keys: Keys, message: str) -> None:
        super().__init__(message)
        self.keys = tuple(keys)


class InvalidInput(UsageError):
    """An input breaks the description on `line`, counted from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")
        self.line = line
        self.reason = reason


class BrokenRule(Exception):
    """A value breaks the description; `item` is its place in the outermost list."""

    def __init__(self, reason: str, item: int = 0) -> None:
        super().__init__(reason)
        self.item = item


def quoted(value: object) -> str:
    """`value` as a message shows it: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
