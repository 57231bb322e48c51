"""Confined, cached builds."""

import re
import shutil
import threading
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from judge.cache import Cache, digest
from judge.config import Config, Preparation, Words
from judge.errors import MachineError, UsageError
from judge.files import MB, plain_spaces
from judge.sandbox.model import Command, Facts, Limits, Policy, Stop
from judge.sandbox.process import out_of_memory_kills
from judge.sandbox.runner import ENVIRONMENT, Sandbox
from judge.toolchain.families import DRIVERS, CompileError
from judge.toolchain.installation import Toolchain, Values
from judge.toolchain.program import Program
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source

_LARGEST_ARTIFACT_MB = 512
_DISK_IS_FULL_BELOW = 64 * MB
_HELLO_LIMITS = Limits(seconds=20, memory_mb=512)


class Builder:
    """Safe to share between threads."""

    def __init__(self, config: Config, cache: Cache, sandbox: Sandbox) -> None:
        self._config = config
        self._cache = cache
        self._sandbox = sandbox
        self._limits = Limits(
            config.compile_time_limit, config.compile_memory_limit, _LARGEST_ARTIFACT_MB
        )
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._toolchains: dict[str, Toolchain] = {}
        self._preparations: dict[tuple[str, str], str] = {}
        self._proven: set[tuple[str, bool]] = set()

    def toolchain(self, language: str) -> Toolchain:
        with self._locks[language]:
            if language not in self._toolchains:
                self._toolchains[language] = Toolchain(language, self._config, self._cache)
            return self._toolchains[language]

    def build(self, source: Source, signature: Signature | None = None) -> Program:
        """Raises `CompileError` only once the toolchain has shown that it works."""
        toolchain = self.toolchain(source.language)
        if signature and not toolchain.family.calls_functions:
            raise UsageError(
                f"function-style problems cannot be solved in {toolchain.language.title}"
            )
        try:
            return self._build(toolchain, source, signature)
        except CompileError:
            self.prove(source.language, compiler_too=True)
            raise

    def prove(self, language: str, compiler_too: bool = False) -> None:
        """Raise `MachineError` unless a trivial program runs. Call it before blaming a source."""
        toolchain = self.toolchain(language)
        hello = Source("hello", toolchain.language.hello, language)
        if (language, compiler_too) in self._proven:
            return
        with self._cache.scratch() as folder:
            try:
                program = self._build(toolchain, hello, None, folder if compiler_too else None)
                facts = self._sandbox.run(program.command(_HELLO_LIMITS), _HELLO_LIMITS)
                fault = "" if facts.output.text().strip() == "ok" else self._complaint(facts)
            except CompileError as error:
                fault = str(error)
            if fault:
                raise _broken(toolchain, fault)
            self._proven |= {(language, compiler_too), (language, False)}

    def _build(
        self,
        toolchain: Toolchain,
        source: Source,
        signature: Signature | None,
        uncached: Path | None = None,
    ) -> Program:
        prepared = {
            name: self._prepare(toolchain, name, step) if re.search(step.when, source.text) else "."
            for name, step in toolchain.language.prepare.items()
        }
        fill = partial(self._compile, toolchain, source, signature, prepared)
        if uncached:
            fill(uncached)
        key = digest(toolchain.fingerprint, source, signature)
        folder = uncached or self._cache.entry("build", key, fill)
        return Program(source, signature, toolchain, folder, prepared)

    def _prepare(self, toolchain: Toolchain, name: str, step: Preparation) -> str:
        def fill(folder: Path) -> None:
            if complaint := self._execute(toolchain, step.commands, folder, {}):
                raise _broken(toolchain, complaint)

        if (toolchain.name, name) not in self._preparations:
            self._preparations[toolchain.name, name] = str(
                self._cache.entry(name, toolchain.fingerprint_of(step), fill)
            )
        return self._preparations[toolchain.name, name]

    def _compile(
        self,
        toolchain: Toolchain,
        source: Source,
        signature: Signature | None,
        prepared: dict[str, str],
        folder: Path,
    ) -> None:
        language = toolchain.language
        sources = [language.source]
        for name, data in source.companions:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
            if Path(name).suffix in language.extensions:
                sources.append(f"./{name}")
        staged = plain_spaces(toolchain.family.stage(source, signature))
        (folder / language.source).write_text(staged, encoding="utf-8")
        first_complaint = ""
        for dialect, worth_trying in (language.dialects or {"": ""}).items():
            if first_complaint and not re.search(worth_trying, first_complaint):
                continue
            flags = (*language.flags, *source.flags)
            values: Values = {**prepared, "sources": sources, "dialect": dialect, "flags": flags}
            complaint = self._execute(
                toolchain, language.compile, folder, values, prepared.values()
            )
            if not complaint:
                break
            first_complaint = first_complaint or complaint
        else:
            raise CompileError(rename_source(first_complaint, language.source, source.name))
        toolchain.family.finish(folder, source, signature)
        for file in folder.glob("main"):
            file.chmod(0o700)  # the compiler's own chmod did nothing
        if not (folder / "dev").exists():
            (folder / "dev").symlink_to("/dev")  # solutions open "dev/stdin" with no slash

    def _execute(
        self,
        toolchain: Toolchain,
        commands: Iterable[Words],
        folder: Path,
        values: Values,
        prepared: Iterable[str] = (),
    ) -> str:
        """Run a compiler's commands in `folder`; the complaint of the first that fails, if any."""
        kills_before = out_of_memory_kills()
        with self._cache.scratch() as tmp:
            own = (DRIVERS, *(Path(path) for path in prepared if path != "."))
            policy = Policy(
                toolchain.compiler_reads, toolchain.hidden, own, (folder, tmp), may_spawn=True
            )
            for words in commands:
                name, *arguments = toolchain.expand(words, {**values, "tmp": str(tmp)})
                path = f"{toolchain.values['home']}/bin:{ENVIRONMENT['PATH']}"
                env = (*toolchain.env, ("TMPDIR", str(tmp)), ("HOME", str(tmp)), ("PATH", path))
                argv = (shutil.which(name, path=path) or name, *arguments)
                facts = self._sandbox.run(
                    Command(argv, folder, policy, env), self._limits, exact_memory=False
                )
                if not facts.clean:
                    if out_of_memory_kills() > kills_before:
                        raise MachineError("this machine ran out of memory while compiling")
                    if shutil.disk_usage(folder).free < _DISK_IS_FULL_BELOW:
                        raise MachineError(f"the disk of the cache {self._cache.root} is full")
                    return self._complaint(facts).replace(f"{folder}/", "")
        return ""

    def _complaint(self, facts: Facts) -> str:
        if facts.stopped in (Stop.CPU, Stop.WALL):
            return f"the compiler took more than {self._limits.seconds:g} s"
        if facts.stopped:
            return f"the compiler needed more than {self._limits.memory_mb:g} MB"
        return (facts.output.text(MB) + facts.stderr).strip() or f"exit status {facts.status}"


def rename_source(message: str, staged: str, name: str) -> str:
    """`message` with the staged file called what its owner calls it."""
    return re.sub(rf"(?<![\w.])(\./)?{re.escape(staged)}\b", lambda _: name, message)


def _broken(toolchain: Toolchain, complaint: str) -> MachineError:
    title = toolchain.language.title
    return MachineError(
        f"the {title} toolchain does not work here (see `judge doctor`):\n{complaint}"
    )
