"""A built program, and the commands that run it."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from judge.files import KB
from judge.sandbox.model import Command, Limits
from judge.toolchain.families import SELF_CONTAINED
from judge.toolchain.installation import Toolchain
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source, imported_words

_SMALLEST_HEAP_MB = 64  # a runtime must start even under a tiny limit, so that the verdict is MLE
_RUNTIME_MB = 64  # what a JVM or node holds beside its heap, at most
_STACK_SHARE = 0.9  # a runtime that counts its stack must stop before the kernel does
# Importing these starts no thread and reads nothing of the user's, so a launcher may do it once.
_PRELOADABLE = """
    array bisect collections copy datetime decimal fractions functools heapq io itertools json
    math operator queue random re string typing
"""


class Start(Enum):
    FRESH = auto()  # a new process: the only kind that may reject a solution
    FRUGAL = auto()  # the same, with a garbage collector that holds as little as it can
    FORKED = auto()  # a fork of a started interpreter
    RESIDENT = auto()  # one process for input after input


class Program:
    def __init__(
        self,
        source: Source,
        signature: Signature | None,
        toolchain: Toolchain,
        folder: Path,
        prepared: dict[str, Path],
    ) -> None:
        self.source = source
        self.signature = signature
        self.toolchain = toolchain
        self.language = toolchain.language
        self.folder = folder
        self.is_self_contained = (folder / SELF_CONTAINED).exists() and not source.companions
        self._prepared = toolchain.places_of(prepared)
        self._policy = toolchain.run_policy(folder, *prepared.values())
        self.command = lru_cache(maxsize=8)(self._command)

    def _command(
        self, limits: Limits, start: Start = Start.FRESH, arguments: Sequence[str] = ()
    ) -> Command:
        modes = {"JUDGE_FUNCTION": self.signature.name} if self.signature else {}
        if start is Start.RESIDENT:
            modes["JUDGE_RESIDENT"] = "wait"
        entry = self.toolchain.family.entry(self.folder, driven=bool(modes))
        tunings = {Start.FRUGAL: self.language.frugal, Start.RESIDENT: self.language.resident}
        sizes = {
            "heap_mb": str(int(max(limits.memory_mb, _SMALLEST_HEAP_MB))),
            "lean_heap_mb": str(int(max(limits.memory_mb - _RUNTIME_MB, 8))),
            "stack_kb": str(int(max(limits.memory_mb, 8) * KB * _STACK_SHARE)),
        }
        words = {"entry": entry, "tuning": self.toolchain.expand(tunings.get(start, ()), sizes)}
        argv = self.toolchain.expand(self.language.run, {**self._prepared, **sizes, **words})
        forked = start is Start.FORKED
        return Command(
            argv=(*argv, *arguments),
            cwd=self.folder,
            policy=self._policy,
            env=(*self.toolchain.env, *modes.items()),
            fork_from=argv.index(entry[0]) if forked else 0,
            preload=self._imports() if forked else (),
            result_apart=self.signature is not None,
        )

    def _imports(self) -> tuple[str, ...]:
        named = {*imported_words(self.source.text), "json" if self.signature else ""}
        return tuple(module for module in _PRELOADABLE.split() if module in named)
