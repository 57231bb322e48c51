"""A built program, and the commands that run it."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from judge.files import KB
from judge.sandbox.model import Command, Limits
from judge.toolchain.compiler import LENIENCIES, WARNINGS, rename_source
from judge.toolchain.families.base import Start
from judge.toolchain.installation import Toolchain, Values
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source

__all__ = ["Program", "Start"]

_SMALLEST_HEAP_MB = 64  # a runtime must start even under a tiny limit, so that the verdict is MLE
_RUNTIME_MB = 64  # what a JVM or node holds beside its heap, at most
_STACK_SHARE = 0.9  # a runtime that counts its stack must stop before the kernel does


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
        self.leniencies = tuple((folder / LENIENCIES).read_text(encoding="utf-8").splitlines())
        start = toolchain.family.quick_start(folder, source)
        self.quick_start = None if start is Start.FORKED and not self.language.forks else start
        self._prepared = toolchain.places_of(prepared)
        self._policy = toolchain.run_policy(folder, *prepared.values())
        self.command = lru_cache(maxsize=8)(self._command)

    @property
    def warnings(self) -> str:
        """What the compiler said of a build that succeeded."""
        file = self.folder / WARNINGS
        return self.in_owners_terms(file.read_text(encoding="utf-8")) if file.exists() else ""

    def in_owners_terms(self, message: str) -> str:
        """`message` with the files of the build called what their owner calls them."""
        relative = message.replace(f"{self.folder}/", "")
        return rename_source(relative, self.source.staged_as(self.language), self.source.name)

    def _command(
        self,
        limits: Limits,
        start: Start = Start.FRESH,
        arguments: Sequence[str] = (),
        wrapper: Sequence[str] = (),
    ) -> Command:
        """The words of `wrapper` go just before those of `{entry}`."""
        family, modes = self.toolchain.family, self._modes(start)
        file = self.source.entry or self.language.source
        entry = family.entry(
            self.folder, file, bool(modes) or start is Start.FORKED, bool(arguments)
        )
        heap_mb = max(limits.memory_mb, _SMALLEST_HEAP_MB)
        sizes = {
            "heap_mb": str(int(heap_mb)),
            "lean_heap_mb": str(int(max(heap_mb - _RUNTIME_MB, heap_mb / 4))),
            "stack_kb": str(int(limits.stack_mb * KB * _STACK_SHARE)),
        }
        tunings = {
            Start.FRUGAL: self.language.frugal,
            Start.ISOLATED: self.language.resident,
            Start.RESIDENT: self.language.resident,
        }
        tuning = self.toolchain.expand(tunings.get(start, ()), sizes)
        words: Values = {"entry": [*wrapper, *entry], "tuning": tuning}
        argv = self.toolchain.expand(self.language.run, {**self._prepared, **sizes, **words})
        forked = start is Start.FORKED
        return Command(
            argv=(*argv, *arguments),
            cwd=self.folder,
            policy=self._policy,
            env=(*self.toolchain.env, *modes.items()),
            fork_from=argv.index(entry[0]) if forked else 0,
            preload=family.preloads(self.folder, self.signature) if forked else (),
            result_apart=self.signature is not None,
        )

    def _modes(self, start: Start) -> dict[str, str]:
        """The variables that tell a driver what to do."""
        modes = {}
        if self.signature:
            modes["JUDGE_FUNCTION"] = self.signature.name
        if self.signature and self.signature.changed_argument is not None:
            modes["JUDGE_CHANGED"] = str(self.signature.changed_argument)
        if start in (Start.ISOLATED, Start.RESIDENT):
            modes["JUDGE_RESIDENT"] = "wait"
        if start is Start.ISOLATED:
            modes["JUDGE_ISOLATED"] = "yes"
        return modes
