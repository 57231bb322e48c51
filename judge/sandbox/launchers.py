"""The launchers of one sandbox. Starting one takes as long as ten small runs, so they are kept."""

import sys
import threading

from msgspec import Struct, structs

from judge.errors import MachineError
from judge.sandbox.connection import Connection

ENVIRONMENT = {"LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "PATH": "/usr/bin:/bin"}
_MAX_IDLE_KINDS = 8


class LauncherKind(Struct, frozen=True):
    """All that sets one launcher apart from another, and that a fork of it could notice."""

    python: tuple[str, ...] = (sys.executable, "-I", "-B")
    env: tuple[tuple[str, str], ...] = ()
    preload: tuple[str, ...] = ()


class Launchers:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self.usual = LauncherKind()  # for a run that executes a program, which any kind can do
        self._lock = threading.Lock()
        self._connections: set[Connection] = set()
        self._idle: dict[LauncherKind, list[Connection]] = {}  # the last used comes last
        self._interrupted = False

    def start(self, kind: LauncherKind, count: int) -> None:
        """Have this many ready."""
        for connection in [self.borrow(kind) for _ in range(count)]:
            self.release(kind, connection)

    def borrow(self, kind: LauncherKind) -> Connection:
        with self._lock:
            if self._interrupted:
                raise MachineError("the judge is shutting down")
            for fitting in (kind, structs.replace(kind, preload=())):  # a run imports the rest
                if self._idle.get(fitting):
                    return self._idle[fitting].pop()
            connection = Connection((*kind.python, "-S"), ENVIRONMENT | dict(kind.env))
            self._connections.add(connection)
            return connection

    def release(self, kind: LauncherKind, connection: Connection) -> None:
        """Keep it for another run. A class can need many kinds, so old ones are ended."""
        with self._lock:
            self._idle[kind] = [*self._idle.pop(kind, ()), connection]
            if len(self._idle) > _MAX_IDLE_KINDS and not self._interrupted:
                for unused in self._idle.pop(next(iter(self._idle))):
                    self._connections.remove(unused)
                    unused.close()

    def interrupt(self) -> None:
        """End every run, and refuse new ones."""
        with self._lock:
            self._interrupted = True
        for connection in self._connections:
            connection.hang_up()

    def close(self) -> None:
        self.interrupt()
        for connection in self._connections:
            connection.close()
