"""Compile main.py to main.code, or say why it cannot be, and mark it if it is self-contained."""

from __future__ import annotations

import _ast as ast  # the wrapper takes longer to import than all of this takes to run
import marshal
import sys

STATELESS = {"array", "bisect", "collections", "copy", "functools", "heapq", "itertools", "math"}
STATELESS |= {"operator", "re", "string", "typing"}
RESET_FOR_EACH_RUN = {"exit", "maxsize", "setrecursionlimit", "stdin", "stdout"}  # of sys
REFLECTIVE = {"delattr", "eval", "exec", "getattr", "globals", "locals", "setattr", "sys", "vars"}


def is_self_contained(tree: ast.AST) -> bool:
    """Whether a run leaves nothing behind in the interpreter that a later one could see."""
    unread = [tree]
    while unread:
        node = unread.pop()
        if isinstance(node, ast.Attribute) and is_name(node.value, "sys"):
            if node.attr not in RESET_FOR_EACH_RUN or not isinstance(node.ctx, ast.Load):
                return False
            continue
        if reaches_outside(node):
            return False
        for value in vars(node).values():
            children = value if isinstance(value, list) else [value]
            unread += [child for child in children if isinstance(child, ast.AST)]
    return True


def reaches_outside(node: ast.AST) -> bool:
    if isinstance(node, ast.Import):
        return any(a.name not in STATELESS and (a.name != "sys" or a.asname) for a in node.names)
    if isinstance(node, ast.ImportFrom):
        is_reset = all(alias.name in RESET_FOR_EACH_RUN for alias in node.names)
        return node.module not in STATELESS and not (node.module == "sys" and is_reset)
    if isinstance(node, ast.Attribute):
        changes_another = not (isinstance(node.ctx, ast.Load) or is_name(node.value, "self"))
        return changes_another or is_internal(node.attr)
    return isinstance(node, ast.Name) and (node.id in REFLECTIVE or is_internal(node.id))


def is_name(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def is_internal(name: str) -> bool:
    return name.startswith("_") and name.strip("_") not in ("", "init", "name")


with open("main.py", encoding="utf-8") as source:
    text = source.read()
try:
    code = compile(text, "main.py", "exec", dont_inherit=True)
except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
with open("main.code", "wb") as compiled:
    marshal.dump(code, compiled)
try:
    if is_self_contained(compile(text, "main.py", "exec", ast.PyCF_ONLY_AST, dont_inherit=True)):
        open("self-contained", "w").close()
except (RecursionError, MemoryError):
    pass  # too deep to look into, which costs it only speed
