"""YAML files read into typed structs, with errors that give the file, the line and the fix.

The target type decides what a scalar means, so `title: 2048` is text, `no` is false only where a
flag is expected, and `010` is never octal. Under `Any`, scalars stay strings.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin

import msgspec
import yaml

from judge.errors import UsageError, suggestion
from judge.files import plain_spaces, read_text

T = TypeVar("T")

MAX_DEPTH = 32
MAX_NODES = 200_000
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = ("", "~", "null")


def load(path: Path, kind: type[T]) -> T:
    return Document(read_text(path), path).read(kind)


class Document:
    """One parsed file. With `strict` off, keys that the type does not know are skipped."""

    def __init__(self, text: str, path: Path, strict: bool = True) -> None:
        self.path = path
        self._strict = strict
        self._nodes_read = 0
        text = plain_spaces(text)
        try:
            self._refuse_deep_nesting(text)
            root = yaml.compose(text, _Loader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = mark.line if mark else 0
            found = "".join(text.split("\n")[line : line + 1])[:60]
            hint = f", at: {found}" if found else ""
            if "\t" in found:
                hint = " (indent with spaces, not tabs)"
            raise UsageError(f"{path}:{line + 1}: broken YAML: {error.problem}{hint}") from error
        except yaml.YAMLError as error:
            raise UsageError(f"{path}: broken YAML: {str(error).splitlines()[0]}") from error
        self._root = cast(yaml.Node, root or yaml.compose("{}", _Loader))

    def read(self, kind: type[T], base: T | None = None) -> T:
        """The file as a `kind`; with `base`, the file overrides only the keys that it gives."""
        return cast(T, self._convert(self._root, kind, "the file", 0, base))

    def error(self, keys: Sequence[str | int], message: str) -> UsageError:
        """An error at the value that `keys` lead to, for checks made after reading."""
        node = self._root
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                node = next((value for name, value in node.value if name.value == key), node)
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                node = node.value[key]
        return self._error(node, message)

    def _error(self, node: yaml.Node, message: str) -> UsageError:
        return UsageError(f"{self.path}:{node.start_mark.line + 1}: {message}")

    def _refuse_deep_nesting(self, text: str) -> None:
        # libyaml's composer recurses in C, where too much depth is a crash.
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise UsageError(f"{self.path}: nested more than {MAX_DEPTH} levels deep")

    def _convert(self, node: yaml.Node, kind: Any, name: str, depth: int, base: Any = None) -> Any:
        self._nodes_read += 1
        if depth > MAX_DEPTH or self._nodes_read > MAX_NODES:
            raise self._error(node, f"more than {MAX_NODES:,} values or {MAX_DEPTH} levels")
        options = _options(kind)
        if isinstance(node, yaml.ScalarNode) and not node.style and node.value in _NULLS:
            if NoneType in options:
                return None
            if kind is not Any:
                raise self._error(node, f"{name} has no value")
        node_class: type = type(node)
        fitting = _fitting(kind, node_class)
        if not fitting:
            raise self._error(node, f"{name} must be {_DESCRIPTIONS[_node_class(options[0])]}")
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, [kind for kind in fitting if kind is not NoneType], name)
        chosen = fitting[0]
        if isinstance(node, yaml.SequenceNode):
            item = (get_args(chosen) or (Any,))[0]
            items = [self._convert(child, item, name, depth + 1) for child in node.value]
            return (get_origin(chosen) or list)(items)
        return self._mapping(node, chosen, depth + 1, base)

    def _scalar(self, node: yaml.ScalarNode, kinds: list[Any], name: str) -> Any:
        if bool in kinds and node.value.lower() in _FLAGS:
            return _FLAGS[node.value.lower()]
        reason = "no value of this kind is allowed"
        for kind in kinds:
            try:
                return msgspec.convert(node.value, kind, strict=False)
            except msgspec.ValidationError as error:
                reason = str(error).removesuffix(", got `str`").replace("`", "")
                if choices := [arg for arg in get_args(kind) if isinstance(arg, str)]:
                    reason = suggestion(node.value, choices)
                elif name == "'format'":
                    reason = "this judge reads format 1; a later format needs a newer judge"
        raise self._error(node, f"{name} cannot be '{node.value}': {reason[0].lower()}{reason[1:]}")

    def _mapping(self, node: yaml.Node, kind: Any, depth: int, base: Any) -> Any:
        fields = _fields(kind) if _is_struct(kind) else None
        key_kind, value_kind = get_args(kind) or (str, Any)
        inherited = msgspec.structs.asdict(base) if _is_struct(type(base)) else base or {}
        values: dict[Any, Any] = {}
        for key_node, value_node in node.value:
            key = self._convert(key_node, key_kind, "a key", depth)
            name = f"'{key}'"
            if fields is not None:
                if key not in fields:
                    if not self._strict:
                        continue
                    raise self._error(key_node, f"unknown key {name}; {suggestion(key, fields)}")
                key, value_kind = fields[key].name, fields[key].type
            if key in values:
                raise self._error(key_node, f"{name} is given twice")
            values[key] = self._convert(value_node, value_kind, name, depth, inherited.get(key))
        values = inherited | values
        if fields is None:
            return values
        for key, field in fields.items():
            if field.required and field.name not in values:
                raise self._error(node, f"the key '{key}' is missing")
        try:
            return kind(**values)
        except ValueError as error:  # from the struct's own __post_init__
            raise self._error(node, str(error)) from error


_DESCRIPTIONS: dict[type | None, str] = {
    yaml.MappingNode: "a mapping of keys to values",
    yaml.SequenceNode: "a list",
    yaml.ScalarNode: "a single value",
}


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, msgspec.StructMeta)


@cache
def _fields(kind: Any) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


@cache
def _options(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


@cache
def _fitting(kind: Any, node_class: type) -> list[Any]:
    """The options of `kind` that such a node can hold."""
    return [option for option in _options(kind) if _node_class(option) in (node_class, None)]


def _node_class(kind: Any) -> type | None:
    """The sort of node that holds a `kind`; None if any does."""
    if kind is Any:
        return None
    if _is_struct(kind) or get_origin(kind) is dict:
        return yaml.MappingNode
    return yaml.SequenceNode if get_origin(kind) in (list, tuple) else yaml.ScalarNode
