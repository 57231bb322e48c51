"""Runs a Python solution that plain `python` cannot: a function, a fork, or input after input.

Its frames count against the solution's recursion limit, so that a fork stops a little sooner than
a fresh interpreter and never later. It runs on the solution's Python, which may be older than the
judge's.
"""

from __future__ import annotations

import _weakref
import atexit
import gc
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

RESULT, REQUESTS, REPLIES, INPUT = 3, 4, 5, 6
FUNCTION = os.environ.get("JUDGE_FUNCTION")
CHANGED_ARGUMENT = os.environ.get("JUDGE_CHANGED")  # its place, if the function returns nothing
# A function's file is imported, so that its `if __name__ == "__main__"` block stays out.
MODULE = "main" if FUNCTION else "__main__"


class Witness:
    """Sits among a solution's globals, to show when they have been freed."""


def load() -> CodeType:
    with open(".code", "rb", buffering=0) as file:
        code: CodeType = marshal.loads(file.read())
    library = [path for path in sys.path if not path.endswith("drivers")]
    sys.path = [os.path.dirname(os.path.abspath(code.co_filename)), *library]
    return code


def execute(code: CodeType, arguments: list[str], witness: Witness | None = None) -> None:
    sys.argv = [code.co_filename, *arguments]
    if arguments and "random" in code.co_names:  # a generator repeats even if it ignores its seed
        __import__("random").seed(arguments[0])
    module = sys.modules[MODULE] = type(sys)(MODULE)
    namespace = vars(module)
    namespace.update(__file__=os.path.abspath(code.co_filename), __loader__=witness)
    if not FUNCTION:
        namespace["__builtins__"] = sys.modules["builtins"]
        exec(code, namespace)
        return
    import json

    values = [json.loads(line) for line in sys.stdin if line.strip()]
    exec(code, namespace)
    returned = find_function(namespace, FUNCTION)(*values)
    result = values[int(CHANGED_ARGUMENT)] if CHANGED_ARGUMENT else returned
    text = json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=plain)
    with open(RESULT, "w", encoding="utf-8", closefd=False) as file:
        print(text, file=file)


def find_function(namespace: dict[str, Any], name: str) -> Any:
    if name in namespace:
        return namespace[name]
    for kind in namespace.values():
        if isinstance(kind, type) and name in vars(kind):
            return getattr(kind(), name)
    raise NameError(f"the file defines no function named '{name}'")


def plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if type(value).__name__ == "deque" else repr(value)


def is_success(request: SystemExit) -> bool:
    return request.code is None or (isinstance(request.code, int) and request.code == 0)


def flush_output() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def in_fork() -> None:
    """A launcher's fork calls this. Returning or raising leaves it to end as any Python does."""
    code = load()
    if sys.implementation.name != "cpython":
        execute(code, sys.argv[1:])
        return
    gc.freeze()
    witnesses = [Witness()]
    is_held = _weakref.ref(witnesses[0])
    try:
        execute(code, sys.argv[1:], witnesses.pop())
    except SystemExit as request:
        if not is_success(request):
            raise
    if "threading" in sys.modules or atexit._ncallbacks() or sys.stdout is not sys.__stdout__:
        return
    # Taking CPython's own modules apart costs more than a small test. The steps that come before
    # that are the only ones that a solution can notice, once its globals are gone.
    flush_output()
    del sys.modules[MODULE]
    gc.collect()
    if not is_held():
        flush_output()
        os._exit(0)


def run_and_tidy(code: CodeType, arguments: list[str]) -> bool:
    """Run about as far as an interpreter's exit would, and say whether all went well."""
    sys.setrecursionlimit(1000)
    try:
        try:
            execute(code, arguments)
        except SystemExit as request:
            if not is_success(request):
                return False
        if "threading" in sys.modules:
            threading = sys.modules["threading"]
            while others := [t for t in threading.enumerate()[1:] if not t.daemon]:
                others[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        flush_output()
        vars(sys.modules[MODULE]).clear()  # closes the files that it opened
    except BaseException:
        return False
    return True


def stay_resident(code: CodeType) -> None:
    with open(REQUESTS, encoding="utf-8") as requests:
        for request in requests:
            os.dup2(INPUT, 0)
            os.dup2(2 if FUNCTION else RESULT, 1)
            stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
            stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
            vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
            os.write(REPLIES, b"y" if run_and_tidy(code, request.split()) else b"n")


# Replacing `__main__` must not free this module while it runs.
this_module = sys.modules["__main__"]
if __name__ == "__main__" and "JUDGE_RESIDENT" in os.environ:
    stay_resident(load())
elif __name__ == "__main__":
    execute(load(), sys.argv[1:])
