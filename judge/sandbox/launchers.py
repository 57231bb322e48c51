"""The launchers of one sandbox. Each is kept for further runs."""

import sys
import threading

from msgspec import Struct, structs

from judge.errors import MachineError
from judge.sandbox.connection import Connection, Parent

ENVIRONMENT = {"LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "PATH": "/usr/bin:/bin"}
_MAX_KINDS = 8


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
        self._parents: dict[LauncherKind, Parent] = {}
        self._retired: list[Parent] = []
        self._connections: set[Connection] = set()
        self._idle: dict[LauncherKind, list[Connection]] = {}  # the last used comes last
        self._interrupted = False

    def start(self, kind: LauncherKind) -> None:
        """Have one ready, since the first takes as long to start as ten small runs."""
        self.release(kind, self.borrow(kind))

    def borrow(self, kind: LauncherKind) -> Connection:
        with self._lock:
            if self._interrupted:
                raise MachineError("the judge is shutting down")
            if self._idle.get(kind):
                return self._idle[kind].pop()
            connection = self._parent_of(structs.replace(kind, preload=())).new_launcher()
            self._connections.add(connection)
            return connection

    def release(self, kind: LauncherKind, connection: Connection) -> None:
        """Keep it for another run. A class can need many kinds, so old ones are ended."""
        with self._lock:
            self._idle[kind] = [*self._idle.pop(kind, ()), connection]
            if len(self._idle) > _MAX_KINDS and not self._interrupted:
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
        for parent in (*self._parents.values(), *self._retired):
            parent.retire()
            parent.wait()

    def _parent_of(self, kind: LauncherKind) -> Parent:
        if kind in self._parents and not self._parents[kind].is_alive:
            self._parents.pop(kind).retire()
        if kind not in self._parents:
            self._parents[kind] = Parent((*kind.python, "-S"), ENVIRONMENT | dict(kind.env))
        if len(self._parents) > _MAX_KINDS:
            self._retired.append(self._parents.pop(next(iter(self._parents))))
            self._retired[-1].retire()
        return self._parents[kind]
