"""The faults that are not a submission's, and the exit status of each."""

from collections.abc import Iterable


class JudgeError(Exception):
    """A fault with a message fit to show to the user."""

    exit_status = 3


class UsageError(JudgeError):
    """The call, a file or the configuration is wrong."""

    exit_status = 2


class MachineError(JudgeError):
    """A toolchain, the sandbox or the disk is at fault."""


class ProblemError(JudgeError):
    """The problem's data or one of its programs is at fault."""

    def __init__(self, message: str, failing_input: str | None = None) -> None:
        super().__init__(message)
        self.failing_input = failing_input


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown `word`."""
    from difflib import get_close_matches

    choices = list(known)
    if nearest := get_close_matches(word.lower(), choices, 1):
        return f"did you mean '{nearest[0]}'?"
    return f"use one of: {', '.join(choices)}"
