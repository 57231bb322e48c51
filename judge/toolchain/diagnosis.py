"""Why a program crashed, in terms of its owner's file."""

import re
import signal

from judge.sandbox.model import Facts, Stop
from judge.sandbox.process import MAX_THREADS
from judge.toolchain.program import Program

_SIGNALS = {
    signal.SIGSEGV: "invalid memory access: a bad index, a null pointer, or endless recursion",
    signal.SIGBUS: "invalid memory access",
    signal.SIGFPE: "integer division by zero, or its overflow",
    signal.SIGABRT: "aborted: a failed assertion, an uncaught exception, or a corrupted heap",
    signal.SIGILL: "illegal instruction: often a function that ends without returning its value",
    signal.SIGTRAP: "trap: often a function that ends without returning its value",
    signal.SIGPIPE: "wrote to a pipe that was closed",
}
_LOCAL_FILE = re.compile(r"""["'`]([^"'`\n]{0,200}\.(?:txt|in|inp))["'`]""")


def ran_out_of_memory(program: Program, facts: Facts) -> bool:
    pattern = program.language.out_of_memory
    return bool(facts.status and pattern and re.search(pattern, facts.stderr, re.MULTILINE))


def raised_exception(program: Program, facts: Facts) -> str:
    """The line of standard error that names it, if any."""
    pattern = program.language.error_line
    errors = list(re.finditer(pattern, facts.stderr, re.MULTILINE)) if pattern else []
    return " ".join(errors[-1][0].split()) if errors else ""


def describe_crash(program: Program, facts: Facts) -> str:
    if facts.stopped is Stop.THREADS:
        return f"started more than {MAX_THREADS} threads"
    if exception := raised_exception(program, facts):
        cause = exception
    elif facts.status < 0:
        number = -facts.status
        name = next((known.name for known in signal.Signals if known == number), f"signal {number}")
        cause = f"{name}: {_SIGNALS.get(number) or signal.strsignal(number)}"  # type: ignore[call-overload]
    else:
        cause = f"exit status {facts.status}; a program must exit with 0"
    line = _crashed_line(program, facts.stderr)
    return f"{cause}\nat {_quote(program, line)}" if line else cause


def local_file_hint(program: Program, facts: Facts) -> str:
    """A hint if the failure comes from a file that existed only on its author's machine."""
    text = program.source.text
    # C reports no error, so go by the source, unless the preprocessor may have dropped the line.
    is_silent = program.language.family in ("c", "cpp") and not re.search(r"#\s*if", text)
    for number, line in enumerate(text.split("\n"), 1):
        named = _LOCAL_FILE.search(line)
        if not named or re.match(r"\s*(#|//|/?\*)", line):
            continue
        name = re.split(r"[\\/]", named[1])[-1]
        if name in facts.stderr or (is_silent and re.search("open|fstream", line)):
            return (
                f"{_quote(program, number)}\nopens the file '{named[1]}', but a solution must read "
                "standard input and write standard output"
            )
    return ""


def _crashed_line(program: Program, stderr: str) -> int | None:
    staged = re.escape(program.language.source)
    numbers = re.findall(
        rf'\b{staged}(?:", line |:)(\d{{1,7}})', stderr.rpartition("Caused by: ")[2]
    )
    if not numbers:
        return None
    return int(numbers[-1 if program.language.family == "python" else 0])


def _quote(program: Program, number: int) -> str:
    code = "".join(program.source.text.split("\n")[number - 1 : number]).strip()
    return f"{program.source.name}:{number}: {code}"
