"""A source file as classified tokens, for highlighting and for comparing.

Every pattern here takes linear time. Pygments's do not: its C++ lexer spends minutes on a long
run of spaces, and one student's file must not stall a class.
"""

import keyword
import re
from collections.abc import Iterator

from judge.toolchain.source import Source

MAX_CHARACTERS = 50_000

_SHARED = r"""
    |(?P<string>"{3}.*?(?:"{3}|\Z)|`[^`]*`?|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)
    |(?P<number>\d[\w.]*)
    |(?P<name>\w+)
    |(?P<space>\s+)
    |(?P<symbol>[-+*/%<>=!&|^]=|\+\+|--|&&|\|\||<<|>>|->|::|.)
"""
_PYTHON = re.compile(
    r"""(?P<comment>\#[^\n]*|^[ \t]*(?P<quotes>"{3}|'{3}).*?(?:(?P=quotes)|\Z))""" + _SHARED,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_BRACES = re.compile(r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))" + _SHARED, re.VERBOSE | re.DOTALL)
_BRACE_KEYWORDS = "break case class const continue do else false for if return switch true while"
_C_KEYWORDS = "char default double float int long short static this void try catch new "
# A word that is a keyword in one language is a variable in another, and variables get renamed.
_KEYWORDS = {
    "cpp": _C_KEYWORDS + "auto bool define include namespace struct typedef unsigned using",
    "java": _C_KEYWORDS + "boolean final implements import null package private public throws",
    "javascript": "function import in let new null of this var",
    "kotlin": "fun import in null package private val var when",
    "go": "func import package range struct type var",
    "rust": "fn impl in let loop match mut pub struct use",
}


def family(language: str) -> str:
    """Languages that share a syntax."""
    return {"c": "cpp", "pypy": "python"}.get(language, language)


def tokens(source: Source) -> Iterator[tuple[int, str, str]]:
    """Each token's line, kind and text. A token that spans lines comes a line at a time.

    The kinds are comment, string, number, keyword, name, symbol and space.
    """
    text, language = source.text.rstrip(), family(source.language)
    pattern, keywords = _PYTHON, set(keyword.kwlist)
    if language != "python":
        pattern, keywords = _BRACES, set(f"{_BRACE_KEYWORDS} {_KEYWORDS.get(language, '')}".split())
    line = 1
    for match in pattern.finditer(text, 0, MAX_CHARACTERS):
        token = match[0]
        kind = "keyword" if token in keywords else str(match.lastgroup)
        first, *rest = token.split("\n")
        yield line, kind, first
        for piece in rest:
            line += 1
            yield line, kind, piece
    if len(text) > MAX_CHARACTERS:
        yield line + 1, "comment", f"… cut after {MAX_CHARACTERS:,} characters"
