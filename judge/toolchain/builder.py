"""Cached builds, by toolchains that must prove themselves before a source is blamed."""

import threading
from collections import defaultdict
from functools import cached_property, partial

from msgspec import structs

from judge.cache import Cache, digest
from judge.config import Config
from judge.errors import UsageError
from judge.sandbox.model import Limits
from judge.sandbox.runner import Sandbox
from judge.toolchain.compiler import Compiler
from judge.toolchain.families import CompileError
from judge.toolchain.installation import Toolchain
from judge.toolchain.program import Program
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source

JUDGES_PYTHON = "{judge_python}"
_LARGEST_ARTIFACT_MB = 512
_HELLO_LIMITS = Limits(seconds=20, memory_mb=512)


class Builder:
    """Safe to share between threads."""

    def __init__(self, config: Config, cache: Cache, sandbox: Sandbox) -> None:
        self._config = config
        self._cache = cache
        self._sandbox = sandbox
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._compilers: dict[str, Compiler] = {}
        self._proven: set[tuple[str, bool]] = set()

    def toolchain(self, language: str) -> Toolchain:
        return self._compiler(language).toolchain

    @cached_property
    def judges_python(self) -> Toolchain:
        """The Python that runs the judge, whichever one the user has chosen for solutions."""
        chosen = self._config.languages["python"]
        if chosen.tool == JUDGES_PYTHON:
            return self.toolchain("python")
        languages = {"python": structs.replace(chosen, tool=JUDGES_PYTHON)}
        return Toolchain("python", structs.replace(self._config, languages=languages), self._cache)

    def build(self, source: Source, signature: Signature | None = None) -> Program:
        """Raises `CompileError` only once the toolchain has shown that it works."""
        toolchain = self.toolchain(source.language)
        if signature and not toolchain.family.calls_functions:
            title = toolchain.language.title
            raise UsageError(f"function-style problems cannot be solved in {title}")
        try:
            return self._cached(source, signature)
        except CompileError:
            self.prove(source.language, compiler_too=True)
            raise

    def prove(self, language: str, compiler_too: bool = False) -> None:
        """Raise `MachineError` unless a trivial program runs."""
        if (language, compiler_too) in self._proven:
            return
        compiler = self._compiler(language)
        hello = Source("hello", compiler.toolchain.language.hello, language)
        try:
            if compiler_too:
                with self._cache.scratch() as folder:
                    compiler.compile(hello, None, folder)
            command = self._cached(hello, None).command(_HELLO_LIMITS)
        except CompileError as error:
            raise compiler.broken(str(error)) from error
        facts = self._sandbox.run(command, _HELLO_LIMITS)
        if facts.output.text().strip() != "ok":
            raise compiler.broken(compiler.complaint(facts))
        self._proven |= {(language, compiler_too), (language, False)}

    def _cached(self, source: Source, signature: Signature | None) -> Program:
        compiler = self._compiler(source.language)
        # An unconfined compiler may have included any file of the machine.
        key = digest(compiler.toolchain.fingerprint, self._sandbox.confinement, source, signature)
        folder = self._cache.entry("build", key, partial(compiler.compile, source, signature))
        return Program(source, signature, compiler.toolchain, folder, compiler.prepare(source))

    def _compiler(self, language: str) -> Compiler:
        config = self._config
        with self._locks[language]:
            if language not in self._compilers:
                limits = Limits(
                    config.compile_time_limit, config.compile_memory_limit, _LARGEST_ARTIFACT_MB
                )
                toolchain = Toolchain(language, config, self._cache)
                self._compilers[language] = Compiler(toolchain, self._cache, self._sandbox, limits)
            return self._compilers[language]
