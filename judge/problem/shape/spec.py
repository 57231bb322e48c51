"""Builds the tree of nodes from the `input:` of problem.yaml, and refuses what makes no sense."""

import re
from collections.abc import Collection
from itertools import product
from typing import Any

from msgspec import Struct

from judge.problem.shape.bounds import Bounds, parse_bounds
from judge.problem.shape.errors import Keys, ShapeError, quoted
from judge.problem.shape.graphs import GRAPH_RULES
from judge.problem.shape.nodes import (
    LETTERS,
    Block,
    Choice,
    Grid,
    Node,
    Number,
    Row,
    Scalar,
    Series,
    String,
    walk,
)

MAX_VALUES = 50_000_000
MAX_IMPLIED_SIZE = 2_000_000
"""A number that nothing is counted by is taken for a magnitude, not a size, past this."""
MAX_NAMES_IN_BOUND = 8

_RULES = ("distinct", "sorted", "among", "graph", "total")
_KINDS = {  # each kind's required keys, then its optional ones
    "list": (("length",), (*_RULES, "separator", "brackets")),
    "repeat": ((), ("line", "lines", "until", *_RULES)),
    "grid": (("rows", "columns"), ("counts", "first", "last", "diagonal", "symmetric")),
    "string": (("length",), ()),
    "permutation": ((), ("from",)),
    "one_of": ((), ()),
    "letter": ((), ()),
}


class _Known(Struct):
    """A name that later bounds may use."""

    node: Node
    least: Any = 0
    most: Any = 0
    peak: Any = 0
    """Its value when every earlier number is at its maximum."""


class Builder:
    def __init__(self, spec: Any, function_style: bool) -> None:
        self._function_style = function_style
        self._known: dict[str, _Known] = {}
        self._largest_input = 0
        self._repeats = 1
        self.max_size = 1
        self.root = self._block("input", spec, ())
        if self.max_size == 1:
            # With nothing to count, as in "print the n-th prime", the numbers are the size.
            for name, field in self.root.fields.items():
                known = self._known[name]
                if isinstance(field, Number) and not field.bounds.names and known.least >= 0:
                    self._imply_size(name)

    def _block(self, name: str, spec: Any, keys: Keys) -> Block:
        if not isinstance(spec, list) or not spec:
            raise ShapeError(keys, "expected a list of lines, such as `- n: 1..100`")
        lines = [self._row(name, line, (*keys, i)) for i, line in enumerate(spec)]
        return Block(name, lines, {key: node for row in lines for key, node in row.fields.items()})

    def _row(self, name: str, spec: Any, keys: Keys) -> Row:
        if not isinstance(spec, dict) or not spec:
            raise ShapeError(keys, "expected names with their bounds, such as `n: 1..100`")
        fields: dict[str, Node] = {}
        sideways = False
        for key, inner in spec.items():
            at = (*keys, key)
            if not key.isidentifier():
                hint = "; write 100000, not 100,000" if key.isdigit() else ""
                raise ShapeError(at, f"{quoted(key)} is not a valid name{hint}")
            if key in self._known:
                raise ShapeError(at, f"the name '{key}' is already in use")
            node = self._node(key, inner, at)
            self._known[key] = self._know(node, at)
            if isinstance(node, Number | String):
                bounds = node.bounds if isinstance(node, Number) else node.length
                sideways |= not bounds.names.isdisjoint(fields)
            if isinstance(node, Series) and not self._function_style:
                if node.vertical and len(spec) > 1:
                    raise ShapeError(at, f"'{key}' takes whole lines, so give it a `-` of its own")
                if takes_rest_of_line(node) and len(fields) + 1 < len(spec):
                    raise ShapeError(at, f"'{key}' takes the rest of its line, so put it last")
            fields[key] = node
        return Row(
            name, fields, not sideways and all(isinstance(f, Scalar) for f in fields.values())
        )

    def _node(self, name: str, spec: Any, keys: Keys) -> Node:
        if isinstance(spec, str):
            return self._number(name, spec, keys)
        if not isinstance(spec, dict):
            raise ShapeError(keys, "expected a range such as 1..100; for a set, use one_of: [...]")
        kind = next((key for key in spec if key in _KINDS), None)
        if kind is None:
            known = {key for groups in _KINDS.values() for group in groups for key in group}
            key = next((key for key in spec if key not in known), None)
            if key is not None:
                _expect(key, _KINDS, "kind", (*keys, key))
            raise ShapeError(keys, f"'{name}' needs one of the keys {', '.join(_KINDS)}")
        required, optional = _KINDS[kind]
        for key in spec:
            _expect(key, (kind, *required, *optional), "key", (*keys, key))
        for key in required:
            if key not in spec:
                raise ShapeError(keys, f"a {kind} needs the key '{key}'")
        node: Node = getattr(self, f"_{kind}")(name, spec, keys)
        return node

    def _number(self, name: str, spec: Any, keys: Keys) -> Number:
        number = Number(name, self._bounds(spec, keys))
        if len(number.bounds.names) == 1 and not number.bounds.decimals:
            (size,) = number.bounds.names
            if is_index(number.bounds, size) and self._imply_size(size):
                number.index_of = size
        return number

    def _letter(self, name: str, spec: Any, keys: Keys) -> Number:
        number = self._number(name, spec["letter"], (*keys, "letter"))
        least, most, _ = self._extent(number.bounds, keys)
        if self._function_style or number.bounds.decimals or least < 0 or most >= len(LETTERS):
            raise ShapeError(keys, "a letter is a whole number within 0..26, on standard input")
        number.lettered = True
        return number

    def _one_of(self, name: str, spec: Any, keys: Keys) -> Choice:
        words = spec["one_of"]
        if not isinstance(words, list) or not words or not all(map(_is_word, words)):
            raise ShapeError((*keys, "one_of"), "expected a list of words, such as [push, pop]")
        words = list(dict.fromkeys(words))
        if self._function_style and set(words) <= {"true", "false"}:
            return Choice(name, tuple(word == "true" for word in words))
        if all(re.fullmatch(r"0|-?[1-9][0-9]{0,18}", word) for word in words):
            return Choice(name, tuple(map(int, words)))
        return Choice(name, tuple(words))

    def _string(self, name: str, spec: Any, keys: Keys) -> String:
        alphabet = _alphabet(spec["string"], (*keys, "string"))
        return String(name, alphabet, self._length(spec, "length", keys))

    def _permutation(self, name: str, spec: Any, keys: Keys) -> Series:
        length = self._length(spec, "permutation", keys, exact=True)
        first = spec.get("from", "1")
        _expect(first, ("0", "1"), "first value", (*keys, "from"))
        item = self._number(name, f"{first}..{length.text}{'-1' if first == '0' else ''}", keys)
        return Series(name=name, item=item, length=length, distinct=())

    def _list(self, name: str, spec: Any, keys: Keys) -> Series:
        series = self._series(name, spec, keys, "length", "list")
        if not self._function_style and any(isinstance(n, Series) for n in walk(series.item)):
            raise ShapeError(keys, "a list cannot hold lists; use repeat or grid")
        series.brackets = _flag(spec, "brackets", keys)
        series.separator = spec.get("separator", " ")
        _expect(series.separator, tuple(" ,;:|/"), "separator", (*keys, "separator"))
        return series

    def _repeat(self, name: str, spec: Any, keys: Keys) -> Series:
        if ("line" in spec) == ("lines" in spec):
            raise ShapeError(keys, "a repeat needs either 'line' or 'lines'")
        series = self._series(name, spec, keys, "repeat", "line" if "line" in spec else "lines")
        if isinstance(series.item, Series) and series.item.vertical and not self._function_style:
            raise ShapeError((*keys, "line"), "this takes several lines, so use 'lines'")
        series.vertical = True
        if "until" in spec:
            if series.length.exact or not isinstance(spec["until"], str):
                raise ShapeError(
                    (*keys, "until"), "'until' is a closing line, for a range of repeats"
                )
            series.until = " ".join(spec["until"].split())
        return series

    def _series(self, name: str, spec: Any, keys: Keys, length_key: str, item_key: str) -> Series:
        length = self._length(spec, length_key, keys)
        outer, repeats = dict(self._known), self._repeats
        if "total" not in spec:
            self._repeats *= max(1, self._extent(length, keys)[2])
        inner, at = spec[item_key], (*keys, item_key)
        item: Node
        if item_key == "lines":
            item = self._block(name, inner, at)
        elif isinstance(inner, dict) and inner.keys().isdisjoint(_KINDS):
            item = self._row(name, inner, at)
            if len(item.fields) == 1:
                (item,) = item.fields.values()
        else:
            item = self._node(name, inner, at)
        self._known, self._repeats = outer, repeats
        series = Series(name=name, item=item, length=length, sorted=_flag(spec, "sorted", keys))
        self._add_rules(series, spec, keys)
        return series

    def _add_rules(self, series: Series, spec: Any, keys: Keys) -> None:
        item = series.item
        fields = item.fields if isinstance(item, Row | Block) else {}
        for key in ("distinct", "sorted", "among", "graph"):
            if key in spec and any(isinstance(node, Series | Block) for node in walk(item)):
                raise ShapeError((*keys, key), f"'{key}' needs items that hold no lists")
        if spec.get("distinct", "false") not in ("true", "false"):
            columns = _words(spec, "distinct", ("true", *fields), keys)
            series.distinct = tuple(i for i, field in enumerate(fields) if field in columns)
        elif _flag(spec, "distinct", keys):
            series.distinct = ()
        if "among" in spec:
            lists = [key for key, known in self._known.items() if isinstance(known.node, Series)]
            _expect(spec["among"], lists, "earlier list", (*keys, "among"))
            series.among = spec["among"]
        if "graph" in spec:
            series.graph = frozenset(_words(spec, "graph", GRAPH_RULES, keys))
            binary = "binary_tree" in series.graph
            ends = [f.bounds for f in list(fields.values())[: 2 + binary] if isinstance(f, Number)]
            if len(ends) < 2 + binary or not (binary or ends[0].text == ends[1].text):
                wanted = "a node and its two children" if binary else "two vertices of one range"
                raise ShapeError((*keys, "graph"), f"each item must start with {wanted}")
        for key, limit in _mapping(spec, "total", keys).items():
            _expect(key, fields, "name", (*keys, "total", key))
            series.total[key] = self._bounds(limit, (*keys, "total", key))

    def _grid(self, name: str, spec: Any, keys: Keys) -> Grid:
        rows = self._length(spec, "rows", keys, exact=True)
        repeats = self._repeats
        self._repeats *= max(1, self._extent(rows, keys)[2])
        columns = self._length(spec, "columns", keys, exact=True)
        self._repeats = repeats
        inner, at = spec["grid"], (*keys, "grid")
        row: String | Series
        if isinstance(inner, str) and ".." not in inner:
            row = String(name, _alphabet(inner, at), columns)
            cell: Node = Choice(name, tuple(row.alphabet))
        else:
            cell = self._node(name, inner, at)
            row = Series(name=name, item=cell, length=columns)
        if not isinstance(cell, Number | Choice):
            raise ShapeError(at, "a grid holds numbers, characters or one_of")
        grid = Grid(name=name, item=row, length=rows, vertical=True, cell=cell)
        grid.symmetric = _flag(spec, "symmetric", keys)
        if grid.symmetric and rows.text != columns.text:
            raise ShapeError((*keys, "symmetric"), "a symmetric grid must be square")
        for key in ("first", "last", "diagonal"):
            if key in spec:
                setattr(grid, key, self._cell(cell, spec[key], (*keys, key)))
        for key, count in _mapping(spec, "counts", keys).items():
            at = (*keys, "counts", key)
            if isinstance(count, str) and count.endswith(".."):
                count += f"({rows.text})*({columns.text})"
            grid.counts[self._cell(cell, key, at)] = self._bounds(count, at)
        return grid

    def _cell(self, cell: Number | Choice, word: Any, keys: Keys) -> Any:
        if isinstance(cell, Choice):
            options = {str(o).lower() if isinstance(o, bool) else str(o): o for o in cell.options}
            _expect(word, options, "cell", keys)
            return options[word]
        value = self._extent(self._bounds(word, keys), keys)[2]
        least, most, _ = self._extent(cell.bounds, keys)
        if not least <= value <= most:
            raise ShapeError(keys, f"{word} is outside the grid's {cell.bounds.text}")
        return value

    def _length(self, spec: Any, key: str, keys: Keys, exact: bool = False) -> Bounds:
        keys = (*keys, key)
        length = self._bounds(spec[key], keys)
        if exact and not length.exact:
            raise ShapeError(keys, f"'{key}' must be one value, such as an earlier name")
        least, most, peak = self._extent(length, keys)
        if length.decimals or isinstance(least, float) or isinstance(most, float) or peak < 0:
            raise ShapeError(keys, "a length must be a whole number, 0 or more")
        self._count_values(peak, keys)
        for name in length.names:
            self._mark_size(name)
        if not length.exact:
            self.max_size = max(self.max_size, most)
        return length

    def _count_values(self, count: int, keys: Keys) -> None:
        self._largest_input += count * self._repeats
        if self._largest_input > MAX_VALUES:
            raise ShapeError(
                keys,
                f"the largest input would hold more than {MAX_VALUES:,} values; "
                "lower a bound, or limit the sum over all cases with 'total'",
            )

    def _imply_size(self, name: str) -> bool:
        known = self._known[name]
        if isinstance(known.node, Number) and known.node.bounds.decimals:
            return False
        if known.most <= MAX_IMPLIED_SIZE:
            self._mark_size(name)
        return bool(known.most <= MAX_IMPLIED_SIZE)

    def _mark_size(self, name: str) -> None:
        known = self._known[name]
        assert isinstance(known.node, Number)
        known.node.is_size, known.node.index_of = True, None
        self.max_size = max(self.max_size, known.most)

    def _bounds(self, spec: Any, keys: Keys) -> Bounds:
        if not isinstance(spec, str) or not spec:
            raise ShapeError(keys, "expected a number or a range, such as 1..n")
        try:
            bounds = parse_bounds(spec)
        except ValueError as error:
            raise ShapeError(keys, str(error)) from None
        numbers = [name for name, known in self._known.items() if isinstance(known.node, Number)]
        for name in sorted(bounds.names):
            _expect(name, numbers, "earlier number", keys)
        if len(bounds.names) > MAX_NAMES_IN_BOUND:
            raise ShapeError(keys, f"a range may use at most {MAX_NAMES_IN_BOUND} names")
        least, most, _ = self._extent(bounds, keys)
        if least > most:
            raise ShapeError(keys, f"the range {bounds.text} is empty")
        return bounds

    def _know(self, node: Node, keys: Keys) -> _Known:
        if isinstance(node, Number):
            return _Known(node, *self._extent(node.bounds, keys))
        return _Known(node)

    def _extent(self, bounds: Bounds, keys: Keys) -> tuple[Any, Any, Any]:
        """The least, the most and the peak value, from the extremes of the names that it uses."""
        known = {name: self._known[name] for name in bounds.names}
        extremes = product(*((each.least, each.most) for each in known.values()))
        corners = [dict(zip(known, values, strict=True)) for values in extremes]
        try:
            peak = bounds.high({name: each.peak for name, each in known.items()})
            return min(map(bounds.low, corners)), max(map(bounds.high, corners)), peak
        except ArithmeticError as error:
            raise ShapeError(keys, f"cannot work out {bounds.text}: {error}") from None


def takes_rest_of_line(series: Series) -> bool:
    return series.brackets or series.separator != " " or not series.length.exact


def is_index(bounds: Bounds, size: str) -> bool:
    return re.fullmatch(rf"(-1|0|1)\.\.{size}(-1)?", bounds.text.replace(" ", "")) is not None


def _expect(word: Any, known: Collection[str], what: str, keys: Keys) -> None:
    if not isinstance(word, str) or word not in known:
        from judge.yamlfile import suggestion

        advice = suggestion(str(word), known) if known else "there is none here"
        raise ShapeError(keys, f"unknown {what} {quoted(word)}; {advice}")


def _flag(spec: Any, key: str, keys: Keys) -> bool:
    _expect(word := str(spec.get(key, "false")).lower(), ("true", "false"), "value", (*keys, key))
    return word == "true"


def _words(spec: Any, key: str, known: Collection[str], keys: Keys) -> list[str]:
    words = spec[key] if isinstance(spec[key], list) else [spec[key]]
    for word in words:
        _expect(word, known, "value", (*keys, key))
    return words


def _mapping(spec: Any, key: str, keys: Keys) -> dict[str, Any]:
    if not isinstance(mapping := spec.get(key, {}), dict):
        raise ShapeError((*keys, key), f"'{key}' must be a mapping")
    return mapping


def _is_word(word: Any) -> bool:
    return isinstance(word, str) and word.split() == [word]


def _alphabet(spec: Any, keys: Keys) -> str:
    """The characters of a class such as `a-z0-9_`."""

    def run(match: re.Match[str]) -> str:
        if match[1] > match[2]:
            raise ShapeError(keys, f"{quoted(match[0])} runs backwards; put a plain - last")
        return "".join(map(chr, range(ord(match[1]), ord(match[2]) + 1)))

    alphabet = re.sub(r"(\w)-(\w)", run, spec) if _is_word(spec) else ""
    if not _is_word(alphabet):
        raise ShapeError(keys, "expected characters with no spaces, such as a-z or '.#'")
    return "".join(dict.fromkeys(alphabet))
