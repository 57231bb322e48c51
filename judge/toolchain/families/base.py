"""The steps of a build that a family of languages may change."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from judge.files import plain_spaces
from judge.toolchain.leniency import Leniency
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source, without_comments

DRIVERS = Path(__file__).resolve().parent.parent / "drivers"


class CompileError(Exception):
    """The source does not build; the message is the compiler's."""


class Start(Enum):
    """How a run begins."""

    FRESH = auto()  # a new process: the only kind that may reject a solution
    FRUGAL = auto()  # the same, with a garbage collector that holds as little as it can
    FORKED = auto()  # a fork of an interpreter that has run no program
    ISOLATED = auto()  # one process for input after input, in which no run leaves a trace
    RESIDENT = auto()  # the same with no such promise, and so only for probing


class Draft(Struct):
    """A program as its compiler will get it. An edit keeps the number of every line."""

    files: dict[str, str]  # by path in the build folder
    entry: str  # the file in which it starts
    own: str  # the file that holds the source's text, which may be the entry
    flags: list[str]  # after the language's own
    leniencies: list[str]

    def allow(self, leniency: Leniency, *flags: str) -> bool:
        """Start to use a leniency; False if it is in use already."""
        if leniency in self.leniencies:
            return False
        self.leniencies.append(leniency)
        self.flags += flags
        return True


def as_argument(path: str) -> str:
    """A path in the build folder, spelled so that no tool takes it for an option."""
    return path if path[0].isalnum() else f"./{path}"


class Family:
    """A language whose source compiles as it stands and whose command needs no entry point."""

    calls_functions = False  # it has a driver for function-style problems
    stays_resident = False  # one process can probe it on input after input
    has_one_resident = False  # that process also judges, if its `quick_start` is ISOLATED
    pairs_sockets = False

    def code_of(self, text: str) -> str:
        """`text` with its comments and strings blanked."""
        return without_comments(text)

    def stage(self, draft: Draft, source: Source, signature: Signature | None) -> None:
        """Edit the draft before it is first compiled."""

    def units(self, draft: Draft, endings: Sequence[str]) -> list[str]:
        """The files to name to the compiler, the entry first."""
        others = (path for path in draft.files if Path(path).suffix.lower() in endings)
        return list(dict.fromkeys([draft.entry, *others]))

    def relax(self, draft: Draft, errors: str) -> bool:
        """Apply one more leniency that may cure the compiler's errors; False if there is none."""
        codes = map(self.code_of, draft.files.values())
        if any(plain_spaces(code) != code for code in codes):
            draft.files = {path: plain_spaces(text) for path, text in draft.files.items()}
            return draft.allow(Leniency.NO_BREAK_SPACES)
        return False

    def finish(self, build: Path, source: Source, signature: Signature | None) -> None:
        """Complete a compiled build."""

    def quick_start(self, build: Path, source: Source) -> Start | None:
        """A start that is quicker than a fresh one and still fit for judging."""
        return None

    def preloads(self, build: Path, signature: Signature | None) -> tuple[str, ...]:
        """The modules that an interpreter may import before it is forked."""
        return ()

    def entry(self, build: Path, file: str, driven: bool, has_arguments: bool) -> list[str]:
        """The words for `{entry}`. A `driven` program is a function, or does not start fresh."""
        return []
