"""What the jobs of one command share: configuration, cache, sandbox, builder and workers."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

from judge.cache import Cache, default_root
from judge.config import BUNDLED, MAX_MEGABYTES, MAX_SECONDS, PACKAGE, Config
from judge.errors import JudgeError, UsageError
from judge.problem.model import LimitOverride, Problem
from judge.sandbox.model import Limits
from judge.sandbox.runner import Sandbox
from judge.system import usable_cores
from judge.toolchain.builder import JUDGES_PYTHON, Builder
from judge.toolchain.families import CompileError
from judge.toolchain.program import Program
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source

T = TypeVar("T")
R = TypeVar("R")

MAX_JOBS = 256


class Session:
    """Workers are threads, since all the heavy work happens in child processes."""

    def __init__(
        self,
        config: Config,
        *,
        jobs: int | None = None,
        sandbox: bool = True,
        private: Iterable[Path] = (),
        time_limit: float | None = None,
        memory_limit: float | None = None,
    ) -> None:
        bounds = {
            "jobs": (jobs, MAX_JOBS),
            "time limit": (time_limit, MAX_SECONDS),
            "memory limit": (memory_limit, MAX_MEGABYTES),
        }
        for name, (value, most) in bounds.items():
            if value is not None and not 0 < value <= most:
                raise UsageError(f"{name} must be above 0 and at most {most:,}")
        self.config = config
        self.jobs = jobs or usable_cores()
        self.override = LimitOverride(time_limit, memory_limit)
        self.cache = Cache(default_root(), config.cache_limit)
        secrets = (PACKAGE, BUNDLED / "reference", *map(Path, config.problem_paths), *private)
        self.sandbox = Sandbox(self.cache, secrets, enabled=sandbox)
        self.builder = Builder(config, self.cache, self.sandbox)
        self.cores = Cores()
        self.wants_sandbox = sandbox
        self._thread = threading.local()
        self._workers = ThreadPoolExecutor(
            self.jobs, initializer=setattr, initargs=(self._thread, "is_worker", True)
        )
        self._extra = ThreadPoolExecutor(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.sandbox.launchers.interrupt()
        self._workers.shutdown(cancel_futures=True)
        self._extra.shutdown(cancel_futures=True)
        self.sandbox.launchers.close()

    def start_launchers(self, language: str) -> None:
        """Have the first ones ready by the time that a solution in this language needs them."""
        launchers, known = self.sandbox.launchers, self.config.languages[language]
        with suppress(JudgeError):  # building the solution will meet it again
            if known.family == "python" and (kind := self.builder.toolchain(language).launcher):
                launchers.start(kind)
                if known.tool == JUDGES_PYTHON:  # then one parent serves for all
                    launchers.usual = kind
        launchers.start(launchers.usual)

    def limits(self, problem: Problem, language: str) -> Limits:
        """A solution's limits, unless the problem leaves its time limit to be measured."""
        known = self.config.languages[language]
        seconds, memory = problem.limits.for_language(language, known.bonus)
        override = self.override
        return Limits(
            override.time_limit or seconds,
            max(override.memory_limit or memory, known.least_memory),
            problem.limits.output_mb or self.config.output_limit,
        )

    def build(self, source: Source, signature: Signature | None = None) -> Program:
        with self.cores.shared():
            return self.builder.build(source, signature)

    def build_first(self, ways: Iterable[Source], signature: Signature | None = None) -> Program:
        """The first of these that compiles. Raises the `CompileError` of the last."""
        *shortcuts, plain = ways
        for shortcut in shortcuts:
            with suppress(CompileError):
                return self.build(shortcut, signature)
        return self.build(plain, signature)

    def in_background(self, job: Callable[[], object]) -> None:
        """Get ahead with work that will be asked for later, if a core may be idle until then."""
        if self.jobs > 1 and not hasattr(self._thread, "is_worker"):
            self._workers.submit(job)

    def beside_the_workers(self, job: Callable[[], object]) -> None:
        """Like `in_background`, but at once: a last build, started late, would have one core."""
        if self.jobs > 1:
            self._extra.submit(job)

    def submit(self, job: Callable[[], R]) -> "Future[R]":
        """Start `job` on a worker; a worker that asks does the job itself, at once."""
        if not hasattr(self._thread, "is_worker"):
            return self._workers.submit(job)
        future: Future[R] = Future()
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
        return future

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        """Results in order. An iterator is read only a little ahead, so it may be endless."""
        if hasattr(self._thread, "is_worker"):
            yield from map(function, items)
            return
        ahead = len(items) if isinstance(items, Sized) else 4 * self.jobs
        pending: deque[Future[R]] = deque()
        try:
            for item in items:
                pending.append(self._workers.submit(function, item))
                if len(pending) > ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()


class Cores:
    """Runs share the machine, except for one whose timing is in doubt."""

    def __init__(self) -> None:
        self._door = threading.Lock()
        self._counting = threading.Lock()
        self._emptied = threading.Condition(self._counting)
        self._running = 0

    def shared(self) -> Self:
        """A turn beside other runs. Every probe takes one, so it is no generator."""
        return self

    def __enter__(self) -> None:
        with self._door, self._counting:
            self._running += 1

    def __exit__(self, *_: object) -> None:
        with self._counting:
            self._running -= 1
            if not self._running:
                self._emptied.notify()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._door:
            with self._emptied:
                self._emptied.wait_for(lambda: not self._running)
            yield
