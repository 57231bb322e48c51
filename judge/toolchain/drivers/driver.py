"""Runs a Python solution: in a fresh interpreter, in a forked one, or input after input.

Python starts with -S, so that no installed package is in reach; this puts back what solutions
expect. It runs on the solution's Python, which may be older than the judge's.
"""

from __future__ import annotations

import _sitebuiltins
import atexit
import builtins
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

RESULT, REQUESTS, REPLIES, INPUT = 3, 4, 5, 6
FUNCTION = os.environ.get("JUDGE_FUNCTION")
SPARE_FRAMES = 8  # for this file's own, so that they cost the solution no depth
set_recursion_limit = sys.setrecursionlimit


class NumpyFinder:
    """Finds numpy, alone among installed packages, without listing the folder that it is in."""

    @staticmethod
    def find_spec(name: str, *_: object) -> object:
        path = os.path.join(os.environ["JUDGE_NUMPY"], "numpy", "__init__.py")
        if name != "numpy" or not os.path.exists(path):
            return None
        from importlib.util import spec_from_file_location

        return spec_from_file_location(name, path)


def prepare() -> CodeType:
    sys.path = [os.getcwd(), *(path for path in sys.path if not path.endswith("drivers"))]
    sys.meta_path.append(NumpyFinder)  # type: ignore[arg-type]
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit + SPARE_FRAMES, 2**31 - 1))
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "Ctrl-D"))
    with open("main.code", "rb", buffering=0) as file:
        code: CodeType = marshal.loads(file.read())
    return code


def execute(code: CodeType, arguments: list[str]) -> ModuleType:
    sys.argv = ["main.py", *arguments]
    sys.setrecursionlimit(1000)
    if arguments and "random" in code.co_names:  # a generator repeats even if it ignores its seed
        __import__("random").seed(arguments[0])
    # A function's file is imported, so that its `if __name__ == "__main__"` block stays out.
    module = type(sys)("main" if FUNCTION else "__main__")
    module.__file__ = "main.py"
    sys.modules[module.__name__] = module
    if FUNCTION:
        call(code, vars(module), FUNCTION)
    else:
        exec(code, vars(module))
    return module


def call(code: CodeType, namespace: dict[str, Any], name: str) -> None:
    import json

    arguments = [json.loads(line) for line in sys.stdin if line.strip()]
    exec(code, namespace)
    owners = [kind for kind in namespace.values() if isinstance(kind, type) and name in vars(kind)]
    if name not in namespace and not owners:
        raise NameError(f"the file defines no function named '{name}'")
    result = (namespace.get(name) or getattr(owners[0](), name))(*arguments)
    with open(RESULT, "w", encoding="utf-8", closefd=False) as file:
        print(
            json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=plain), file=file
        )


def plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if type(value).__name__ == "deque" else repr(value)


def execute_and_tidy(code: CodeType, arguments: list[str]) -> bool:
    """Run as far as an interpreter's exit would, and say whether all went well."""
    output = sys.stdout
    try:
        try:
            execute(code, arguments)
        except SystemExit as request:
            if request.code not in (None, 0):
                return False
        if "threading" in sys.modules:
            threading = sys.modules["threading"]
            while others := [t for t in threading.enumerate()[1:] if not t.daemon]:
                others[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        for stream in (sys.stdout, output):
            if not getattr(stream, "closed", False):
                stream.flush()
        vars(sys.modules["main" if FUNCTION else "__main__"]).clear()  # closes the files it opened
    except BaseException:
        return False
    return True


def stay_resident(code: CodeType) -> None:
    with open(REQUESTS, encoding="utf-8") as requests:
        for request in requests:
            os.dup2(INPUT, 0)
            os.dup2(2 if FUNCTION else RESULT, 1)
            sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
            sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
            os.write(REPLIES, b"y" if execute_and_tidy(code, request.split()) else b"n")


# Replacing `__main__` must not free this module while it runs.
this_module = sys.modules["__main__"]
if __name__ == "__forked__":
    os._exit(0 if execute_and_tidy(prepare(), sys.argv[1:]) else 1)
elif __name__ == "__main__" and "JUDGE_RESIDENT" in os.environ:
    stay_resident(prepare())
elif __name__ == "__main__":
    execute(prepare(), sys.argv[1:])
