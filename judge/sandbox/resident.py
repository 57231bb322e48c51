"""Confined processes that stay to serve one request after another."""

import os
import select
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from judge.blob import Blob
from judge.sandbox import streams
from judge.sandbox.model import Command, Facts, Limits
from judge.sandbox.runner import Sandbox


class Resident:
    """Its descriptors are 3 output, 4 requests, 5 replies and 6 input."""

    def __init__(self, sandbox: Sandbox, command: Command, limits: Limits) -> None:
        self._input, self._output = streams.memory_file(), streams.memory_file()
        their_requests, self._requests = streams.pipe()
        self._replies, their_replies = streams.pipe()
        os.set_blocking(self._requests.fileno(), False)
        with their_requests, their_replies:
            channels = (their_requests, their_replies, self._input)
            self._process = sandbox.start(
                command,
                limits,
                self._input,
                self._output,
                channels,
                exact_memory=False,
                lasting=True,
            )
        self._seconds = limits.seconds
        self.is_alive = True

    def run(self, data: Blob, request: str, seconds: float | None = None) -> Blob | None:
        """The program's output for this input, or None if it did not end cleanly."""
        streams.refill(self._input, data.read())
        streams.refill(self._output, b"")
        self.send(f"{request}\n".encode(), seconds)
        return Blob(streams.contents(self._output)) if self.take(1) == b"y" else None

    def measure(self, data: Blob, seconds: float, with_peak: bool) -> Facts | None:
        """One run with its CPU time, or None. The peak memory covers earlier runs too."""
        started, before = time.monotonic(), self._process.cpu_seconds() or 0
        output, after = self.run(data, "", seconds), self._process.cpu_seconds()
        if output is None or after is None:
            return None
        peak_kb = self._process.peak_kb() if with_peak else 0
        return Facts(0, after - before, time.monotonic() - started, peak_kb, None, output, "")

    def send(self, data: bytes, seconds: float | None = None) -> None:
        """Make a request, which has the process's own time limit unless it is given `seconds`."""
        self._process.restart_clock(seconds or self._seconds)
        unsent = memoryview(data)
        with suppress(BrokenPipeError):  # `take` finds that it has gone
            while unsent := unsent[self._requests.write(unsent) or 0 :]:
                if not self._process.wait(self._requests, select.POLLOUT):
                    return

    def take(self, size: int) -> bytes:
        """That many bytes of reply; fewer if the process has ended."""
        parts = []
        while size and self.is_alive:
            parts.append(
                self._replies.read(min(size, 1 << 20)) if self._process.wait(self._replies) else b""
            )
            size -= len(parts[-1])
            self.is_alive = bool(parts[-1])
        return b"".join(parts)

    def close(self) -> Facts:
        self.is_alive = False
        self._process.stop()
        for file in (self._input, self._output, self._requests, self._replies):
            file.close()
        return self._process.finish()


class Residents:
    """As many alike as are in use at once; one that has ended is replaced."""

    def __init__(self, start: Callable[[], Resident]) -> None:
        self._start = start
        self._idle: list[Resident] = []
        self._closed = False

    @contextmanager
    def borrow(self) -> Iterator[Resident]:
        try:
            resident = self._idle.pop()
        except IndexError:
            resident = self._start()
        try:
            yield resident
        finally:
            if resident.is_alive and not self._closed:
                self._idle.append(resident)
            else:
                resident.close()

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().close()
