"""A run in progress: its standard error is drained and its limits are watched."""

import os
import select
import time
from collections.abc import Callable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from threading import Event

from msgspec import Struct, structs

from judge.blob import Blob
from judge.errors import MachineError
from judge.files import KB
from judge.sandbox import launcher
from judge.sandbox.connection import Connection
from judge.sandbox.model import Facts, Limits, Policy, Stop

MAX_THREADS = 1024
_STDERR_KEPT = 16 * KB  # from each end: Java puts the cause first, and Python last
_LAUNCHER_MB = 24  # a run starts as a copy of its launcher; smaller limits are checked after it
_TICK_SECONDS = 0.015
_LONGEST_GAP_SECONDS = 0.5  # between two looks; after a longer one, the judge itself was held up
_FAMILY_TICK_SECONDS = 0.2  # finding a compiler's children means reading all of /proc


class Usage(Struct, frozen=True):
    seconds: float = 0  # of CPU
    memory_kb: int = 0
    threads: int = 1
    is_asleep: bool = True


class Process:
    def __init__(
        self,
        connection: Connection,
        release: Callable[[], None],
        stderr: FileIO,
        limits: Limits,
        policy: Policy,
    ) -> None:
        self._connection = connection
        self._release = release
        self._stderr = stderr
        self._limits = limits
        self._policy = policy
        self._tick = _FAMILY_TICK_SECONDS if policy.may_spawn else _TICK_SECONDS
        self._events = select.poll()
        self._events.register(connection, select.POLLIN)
        self._events.register(stderr, select.POLLIN)
        self._head = self._tail = b""
        self._pid = 0
        self._stopped: Stop | None = None
        self._report: tuple[str, int, float, float, int, int] | None = None
        self._peak_kb = 0
        self.unwanted: Event | None = None  # set it from any thread to end the run
        self.partner: Process | None = None  # the other side of a dialogue
        self.restart_clock(limits.seconds)

    def restart_clock(self, seconds: float) -> None:
        """Give a process that serves many requests a time limit anew."""
        self._limits = structs.replace(self._limits, seconds=seconds)
        self._started = self._last_look = time.monotonic()
        self._next_look = self._started + 2 * self._tick
        self._cpu_before: float | None = None if self._pid else 0
        self._cpu_seconds = self._asleep_seconds = 0.0

    def cpu_seconds(self) -> float | None:
        """What a live process has used so far. This is asked for every probe, so it is cheap."""
        if not self._pid:
            return None
        with suppress(OSError):
            return time.clock_gettime(~self._pid << 3 | 2)  # what clock_getcpuclockid(3) gives
        usage = _usage_of_family(self._pid, has_children=False)
        return usage.seconds if usage else None

    def peak_kb(self) -> int:
        """A live process's peak memory; its present size where the system keeps no peak."""
        if peak_kb := launcher.peak_of(self._pid):
            return peak_kb
        return (_usage_of_family(self._pid, has_children=False) or Usage()).memory_kb

    def stop(self, reason: Stop = Stop.CALLER) -> None:
        if self._stopped is None and self._report is None:
            self._stopped = reason
            self._connection.stop_run()

    def wait(self, pipe: FileIO | None = None, events: int = select.POLLIN) -> bool:
        """Wait until `pipe` is ready (True) or the process has ended (False)."""
        if self._report is None and self._connection.fileno() < 0:
            raise MachineError("the judge is shutting down")
        if pipe:
            self._events.register(pipe, events)
        try:
            while self._report is None:
                ready = dict(self._events.poll(self._tick * 1000))
                if not self._stderr.closed and self._stderr.fileno() in ready:
                    self._read_stderr()
                if self._connection.fileno() in ready:
                    self._receive()
                elif self._pid and time.monotonic() >= self._next_look:
                    self._look()
                if pipe and pipe.fileno() in ready:
                    return True
            return False
        finally:
            if pipe:
                self._events.unregister(pipe)

    def finish(self, output: FileIO | None = None) -> Facts:
        self.wait()
        while not self._stderr.closed:
            self._read_stderr()
        assert self._report
        setup_error, status, seconds, wall_seconds, memory_kb, stack_kb = self._report
        if setup_error:
            raise MachineError(f"cannot start a confined run: {setup_error}")
        return Facts(
            status=status,
            seconds=seconds,
            wall_seconds=wall_seconds,
            memory_kb=max(memory_kb, self._peak_kb),
            stopped=self._stopped,
            output=Blob.capture(output) if output else Blob(),
            stderr=(self._head + self._tail).decode(errors="replace"),
            stack_kb=stack_kb,
        )

    def _receive(self) -> None:
        message = self._connection.receive()
        if isinstance(message, int):
            self._pid = message
        else:
            self._report = message
            self._events.unregister(self._connection)
            self._release()

    def _read_stderr(self) -> None:
        data = self._stderr.read(64 * KB)
        if not data:
            self._events.unregister(self._stderr)
            self._stderr.close()
        elif len(self._head) < _STDERR_KEPT:
            room = _STDERR_KEPT - len(self._head)
            self._head, self._tail = self._head + data[:room], data[room:][-_STDERR_KEPT:]
        else:
            self._tail = (self._tail + data)[-_STDERR_KEPT:]

    def _look(self) -> None:
        if self.unwanted and self.unwanted.is_set():
            self.stop()
        now = time.monotonic()
        gap = min(now - self._last_look, _LONGEST_GAP_SECONDS)
        self._last_look, self._next_look = now, now + self._tick
        # With no figures, the kernel's CPU limit and the wall clock are all that is left.
        usage = _usage_of_family(self._pid, self._policy.may_spawn) or Usage()
        memory_kb = usage.memory_kb
        if self._policy.reserves_address_space:  # then nothing else bounds its page tables
            memory_kb += launcher.status_kb(self._pid, b"VmPTE")
        if self._cpu_before is None:
            self._cpu_before = usage.seconds
        self._cpu_seconds = max(self._cpu_seconds, usage.seconds - self._cpu_before)
        if usage.is_asleep and not self._is_partner_awake():
            self._asleep_seconds += gap
        if memory_kb > max(self._limits.memory_mb, _LAUNCHER_MB) * KB:
            self._peak_kb = memory_kb
            self.stop(Stop.MEMORY)
        elif self._cpu_seconds > self._limits.seconds:
            self.stop(Stop.CPU)
        elif usage.threads > MAX_THREADS:
            self.stop(Stop.THREADS)
        elif min(now - self._started, self._seconds_if_alone()) > self._limits.wall_seconds:
            self.stop(Stop.WALL)

    def _seconds_if_alone(self) -> float:
        """How long it would have taken so far, had it never waited for a core or a disk."""
        partner_seconds = self.partner._cpu_seconds if self.partner else 0
        return self._cpu_seconds + self._asleep_seconds + partner_seconds

    def _is_partner_awake(self) -> bool:
        partner = self.partner
        if partner is None or partner._report is not None:
            return False
        return not partner._pid or not _is_asleep(partner._pid)  # with no pid, it is starting


def out_of_memory_kills() -> int:
    """How many processes the kernel has killed for want of memory."""
    with suppress(OSError, IndexError):
        return int(Path("/proc/vmstat").read_bytes().partition(b"\noom_kill ")[2].split()[0])
    return 0


def _usage_of_family(pid: int, has_children: bool) -> Usage | None:
    """None if the process has ended, or if this system does not say."""
    import psutil

    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        family = [process, *(process.children(recursive=True) if has_children else ())]
        return Usage(
            seconds=sum(sum(member.cpu_times()[:4]) for member in family),
            memory_kb=sum(member.memory_info().rss for member in family) // KB,
            threads=process.num_threads(),
            is_asleep=all(_is_asleep(member.pid) for member in family),
        )
    return None


def _is_asleep(pid: int) -> bool:
    """Whether no thread runs or waits for a core or a disk. True where the kernel does not say."""
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError):  # the thread has ended
                figures = Path(f"/proc/{pid}/task/{thread}/stat").read_bytes()
                if figures.rpartition(b") ")[2][:1] in (b"R", b"D"):
                    return False
    return True
