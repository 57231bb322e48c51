"""Reads standard input by its description, a column at a time where it can."""

from collections.abc import Sequence
from typing import Any

from judge.problem.shape.bounds import Scope
from judge.problem.shape.errors import BrokenRule, InvalidInput, quoted
from judge.problem.shape.nodes import (
    LETTERS,
    Block,
    Choice,
    Node,
    Number,
    Row,
    Scalar,
    Series,
    String,
    Values,
    is_plain,
)
from judge.problem.shape.rules import check, check_whole

_END_OF_LINE = "\0"
_LETTER_VALUES = {letter: value for value, letter in enumerate(LETTERS)}


def read(root: Block, text: str) -> Values:
    reader = _Reader(text)
    values = reader.block(root, {})
    reader.expect_end()
    return values


class _Reader:
    def __init__(self, text: str) -> None:
        # Blank lines are skipped; a line that may be empty looks for a gap in `_numbers`.
        self._lines = text.removeprefix("\ufeff").rstrip().splitlines()
        self._numbers: Sequence[int] = range(1, len(self._lines) + 2)
        if not all(map(str.strip, self._lines)):
            kept = [number for number, line in enumerate(self._lines, 1) if line.strip()]
            self._numbers = [*kept, len(self._lines) + 1]
            self._lines = [self._lines[number - 1] for number in kept]
        self._at = 0
        self._last_number = 0

    def expect_end(self) -> None:
        if self._at < len(self._lines):
            found = quoted(self._lines[self._at].strip())
            raise self._error(self._at, f"the input should have ended before {found}")

    def block(self, block: Block, outer: Scope) -> Values:
        scope = dict(outer)
        for row in block.lines:
            start, first = self._at, next(iter(row.fields.values()))
            try:
                if isinstance(first, Series) and first.vertical:
                    scope[first.name] = self._vertical(first, scope)
                else:
                    value = self._line(row, scope)
                    check(row, value, scope)
                    scope.update(zip(row.fields, value, strict=True))
            except BrokenRule as broken:
                raise self._error(start, str(broken)) from None
            except ArithmeticError as error:
                raise self._error(start, f"a bound cannot be worked out: {error}") from None
        return {name: scope[name] for name in block.fields}

    def _vertical(self, series: Series, scope: Scope) -> list[Any]:
        start, item = self._at, series.item
        count = series.length.low(scope) if series.length.exact else None
        items = None if count is None else self._in_bulk(item, count, scope)
        starts: Sequence[int] = range(start, self._at)
        if items is None:
            items, starts = [], []
            while len(items) < count if count is not None else not self._closes(series):
                starts.append(self._at)
                items.append(
                    self.block(item, scope) if isinstance(item, Block) else self._line(item, scope)
                )
        try:
            (check_whole if isinstance(item, Block) else check)(series, items, scope)
        except BrokenRule as broken:
            raise self._error(starts[broken.item] if starts else start, str(broken)) from None
        return items

    def _closes(self, series: Series) -> bool:
        if self._at == len(self._lines):
            if series.until:
                raise self._error(self._at, f"the input ends without the line '{series.until}'")
            return True
        if " ".join(self._lines[self._at].split()) != series.until:
            return False
        self._advance(1)
        return True

    def _in_bulk(self, item: Node, count: int, scope: Scope) -> list[Any] | None:
        """`count` lines of as many tokens each, or None if they must be read one by one."""
        if _may_be_empty(item, scope, at_blank=True):
            return None
        if isinstance(item, Series) and isinstance(item.item, Scalar):
            if item.takes_rest_of_line:
                return None
            width = item.length.low(scope)
        elif is_plain(item):
            width = len(item.fields) if isinstance(item, Row) else 1
        else:
            return None
        lines = self._lines[self._at : self._at + count]
        tokens = f" {_END_OF_LINE} ".join([*lines, ""]).split()
        if width < 1 or tokens[width :: width + 1].count(_END_OF_LINE) != count:
            return None
        del tokens[width :: width + 1]
        try:
            values = _items(item.item if isinstance(item, Series) else item, tokens)
        except BrokenRule:
            return None
        if isinstance(item, Series):
            values = [values[at : at + width] for at in range(0, len(values), width)]
        if len(values) != count:
            return None
        self._advance(count)
        return values

    def _line(self, node: Node, scope: Scope) -> Any:
        start = self._at
        at_end = start == len(self._lines)
        try:
            if _may_be_empty(node, scope, at_end or self._numbers[start] > self._last_number + 1):
                self._last_number += 1
                tokens = []
            elif at_end:
                names = ", ".join(node.fields) if isinstance(node, Row) else node.name
                raise BrokenRule(f"the input ends where {names} should be")
            else:
                tokens = self._lines[start].split()
                self._advance(1)
            value, used = _take(node, tokens, 0, scope)
            if used < len(tokens):
                raise BrokenRule(f"the line should have ended before {quoted(tokens[used])}")
        except BrokenRule as broken:
            raise self._error(start, str(broken)) from None
        return value

    def _advance(self, count: int) -> None:
        if count:
            self._at += count
            self._last_number = self._numbers[self._at - 1]

    def _error(self, at: int, reason: str) -> InvalidInput:
        return InvalidInput(self._numbers[at], reason)


def _may_be_empty(node: Node, scope: Scope, at_blank: bool) -> bool:
    if isinstance(node, Row) and len(node.fields) == 1:
        (node,) = node.fields.values()
    if not isinstance(node, String | Series) or (isinstance(node, Series) and node.brackets):
        return False
    return bool(node.length.high(scope) == 0 or (at_blank and node.length.low(scope) == 0))


def _take(node: Node, tokens: list[str], at: int, scope: Scope) -> tuple[Any, int]:
    """The value that starts at `tokens[at]`, and where it ends."""
    if isinstance(node, Row):
        inner = dict(scope)
        for name, field in node.fields.items():
            inner[name], at = _take(field, tokens, at, inner)
            if not node.is_flat and isinstance(field, Number):
                check(field, inner[name], inner)
        return tuple(inner[name] for name in node.fields), at
    if isinstance(node, Series):
        if node.takes_rest_of_line:
            return _items(node.item, _split(node, tokens[at:])), len(tokens)
        width = len(node.item.fields) if isinstance(node.item, Row) else 1
        end = min(len(tokens), at + max(0, node.length.low(scope)) * width)
        return _items(node.item, tokens[at:end]), end
    assert not isinstance(node, Block)
    if at < len(tokens):
        return _scalars(node, tokens[at : at + 1])[0], at + 1
    if isinstance(node, String) and node.length.low(scope) == 0:
        return "", at
    raise BrokenRule(f"the line ends where {node.name} should be")


def _split(series: Series, tokens: list[str]) -> list[str]:
    text = " ".join(tokens)
    if series.brackets:
        if not (text.startswith("[") and text.endswith("]")):
            raise BrokenRule(f"{series.name} must be written between [ and ]")
        text = text[1:-1]
    return text.replace(series.separator, " ").split()


def _items(item: Node, tokens: list[str]) -> list[Any]:
    if not isinstance(item, Row):
        return _scalars(item, tokens)
    width = len(item.fields)
    if len(tokens) % width:
        raise BrokenRule(f"{item.name} must come in groups of {width} values")
    columns = [_scalars(field, tokens[at::width]) for at, field in enumerate(item.fields.values())]
    return list(zip(*columns, strict=True))


def _scalars(node: Node, tokens: list[str]) -> list[Any]:
    convert: Any
    if isinstance(node, Number) and node.lettered:
        convert, wanted = _LETTER_VALUES.__getitem__, "a capital letter or ."
    elif isinstance(node, Number) and node.bounds.decimals:
        convert, wanted = float, "a number"
    elif isinstance(node, Number) or (isinstance(node, Choice) and type(node.options[0]) is int):
        convert, wanted = int, "a whole number"
    else:
        return tokens
    values: list[Any] = []
    try:
        values.extend(map(convert, tokens))  # keeps what came before a bad token
    except (ValueError, KeyError):
        found = quoted(tokens[len(values)])
        raise BrokenRule(f"{node.name} must be {wanted}, not {found}") from None
    return values
