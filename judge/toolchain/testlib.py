"""testlib.h, split into declarations and an object file that all of its programs share.

The header defines all its functions and globals, so each program that includes it would compile
them anew, which takes seconds. The split is made from the user's own copy. Few bodies are left
among the declarations, since GCC instantiates the templates in a body even if it is precompiled.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct, structs

from judge.toolchain.source import Library, Source, blanked, replace_spans, without_comments

HEADER = "testlib.h"
_DIRECTIVE = re.compile(r"^[ \t]*#(.*\\\n)*.*", re.MULTILINE)
_ATTRIBUTE = re.compile(r"__(attribute__|declspec)\s*\(.*\)")
_NEEDS_ITS_BODY = re.compile(r"\b(constexpr|auto|friend|operator)\b|template\s*<\s*\w")
_STAYS = re.compile(rf"\b(static|inline|extern|typedef|using|enum)\b|{_NEEDS_ITS_BODY.pattern}")
_CLASS = re.compile(r"\s*(?:class|struct)\s+(\w+)")
_NAME_AFTER_A_TYPE = re.compile(r"[^(]*[\w>&*]\s*\b(\w+)\s*\(")
_SCRATCH_SPACE = "__testlib_format_buffer"  # holds nothing between two calls
# These take half of a validator's time, and serve only a report that Polygon asks for.
_BOOKKEEPING = re.compile(r"\bvalidator\.(addBoundsHit|adjustConstantBounds|addVariable)\(")

Replacements = dict[tuple[int, int], str]


class _Declaration(Struct, frozen=True):
    """Where one declaration lies."""

    start: int
    body: int  # its first brace, or else its last character
    end: int
    head: str  # the code before its body

    @property
    def is_function(self) -> bool:
        return bool(re.search(r"\)[\w\s]*$|\([^)]*$", self.head.partition("=")[0]))

    @property
    def is_plain_function(self) -> bool:
        """Whether its callers can do without its body."""
        return self.is_function and not _NEEDS_ITS_BODY.search(self.head)


def library_of(source: Source) -> Library | None:
    """None if the program comes without the header, or with one that cannot be split."""
    header = dict(source.companions).get(HEADER)
    return _split(header.decode(errors="replace").replace("\r\n", "\n")) if header else None


@lru_cache(maxsize=4)
def _split(header: str) -> Library | None:
    header = _BOOKKEEPING.sub(r"while (false) \g<0>", header)
    code = blanked(_ATTRIBUTE, blanked(_DIRECTIVE, without_comments(header)))
    interface: Replacements = {}
    implementation: Replacements = {}
    for one in _declarations(code, 0, len(code)):
        if _is_private_state(one.head):
            return None  # the program and the object file would each have their own
        if kind := _CLASS.match(one.head):
            for method, name_at in _methods(code, one, kind[1]):
                interface[method.start, method.end] = _prototype(header, method)
                implementation[name_at, name_at] = "__attribute__((used)) "  # though it is inline
            if variable := re.search(r"(?<=\})\s*(\w+);$", code[one.start : one.end]):
                span = one.start + variable.start(), one.end
                interface[span] = f"; extern {kind[1]} {variable[1]};"
        else:
            interface[one.start, one.end] = _declared(header, one)
            if one.is_plain_function:
                implementation[one.start, one.body] = _external(header[one.start : one.body])
    return Library(replace_spans(header, interface), replace_spans(header, implementation))


def _declarations(code: str, start: int, end: int) -> Iterator[_Declaration]:
    body = depth = 0
    for mark in re.compile(r"[{;]|\}(\s*\w*;)?").finditer(code, start, end):
        if depth == 0:
            body = mark.start()
        depth += {"{": 1, "}": -1, ";": 0}[mark[0][0]]
        if depth == 0:
            start = mark.end() - len(code[start : mark.end()].lstrip())
            yield _Declaration(start, body, mark.end(), code[start:body])
            start = mark.end()


def _methods(code: str, owner: _Declaration, name: str) -> Iterator[tuple[_Declaration, int]]:
    """The plain methods and constructors that a class defines, each with the place of its name."""
    for member in _declarations(code, owner.body + 1, code.rfind("}", 0, owner.end)):
        if not member.is_plain_function or code[member.body] != "{":
            continue
        if special := re.match(rf"(?:\w+:)?\s*(~?{name})\([^()]*\)", member.head):
            before_initialisers = member.start + special.end()
            yield structs.replace(member, body=before_initialisers), member.start + special.start(1)
        elif (named := _NAME_AFTER_A_TYPE.match(member.head)) and named[1] != name:
            yield member, member.start + named.start(1)


def _is_private_state(head: str) -> bool:
    is_static_variable = re.match(r"\s*static\b(?!\s+const\b)[^(=]*(=|$)", head)
    return bool(is_static_variable) and _SCRATCH_SPACE not in head


def _declared(header: str, declaration: _Declaration) -> str:
    """What the interface keeps of a declaration that is not a class."""
    head, text = declaration.head, header[declaration.start : declaration.end]
    if _STAYS.search(head) and not declaration.is_plain_function:
        return text
    if re.match(r"[^(=]*::~?\w+\s*([(=]|$)", head):  # a member, which its class has declared
        return _directives(text)
    if declaration.is_function:
        return _external(_prototype(header, declaration))
    variable = head.partition("=")[0]
    if variable.startswith("const ") and "*" not in variable:
        return text
    return f"extern {variable};{_directives(text)}"


def _prototype(header: str, function: _Declaration) -> str:
    head, body = header[function.start : function.body], header[function.body : function.end]
    return f"{head};{_directives(body)}"


def _external(head: str) -> str:
    return re.sub(r"\b(static|inline)\b", "", head)


def _directives(text: str) -> str:
    """The preprocessor's lines alone, which must stay paired with those outside `text`."""
    return "".join(f"\n{line[0]}\n" for line in _DIRECTIVE.finditer(text))
