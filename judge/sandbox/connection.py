"""The judge's end of a launcher, and of the process that forks launchers."""

import marshal
import socket
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from judge.errors import MachineError
from judge.sandbox import launcher


class Parent:
    """The process that forks the launchers of one Python and environment."""

    def __init__(self, python: Sequence[str], env: Mapping[str, str]) -> None:
        self._socket, far_end = socket.socketpair()
        with far_end:
            try:
                # In a session of its own it has no terminal, and Ctrl-C reaches only the judge.
                self._process = subprocess.Popen(
                    [*python, launcher.__file__],
                    stdin=far_end.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    cwd="/",
                    env=env,
                    start_new_session=True,
                )
            except OSError as error:
                raise MachineError(f"cannot start {python[0]}: {error.strerror}") from error

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def new_launcher(self) -> "Connection":
        near_end, far_end = socket.socketpair()
        with far_end, suppress(OSError):  # the connection reports a parent that has gone
            socket.send_fds(self._socket, [b"+"], [far_end.fileno()])
        return Connection(near_end)

    def retire(self) -> None:
        """It ends as soon as its launchers have."""
        self._socket.close()

    def wait(self) -> None:
        self._process.wait()


class Connection:
    def __init__(self, end: socket.socket) -> None:
        self._socket = end

    def fileno(self) -> int:
        return self._socket.fileno()

    def request(self, request: Mapping[str, object], descriptors: Sequence[int]) -> None:
        with suppress(OSError):  # `receive` reports a launcher that has gone
            socket.send_fds(self._socket, [launcher.pack(request)], descriptors)

    def stop_run(self) -> None:
        with suppress(OSError):
            self._socket.sendall(launcher.HEADER.pack(0))

    def receive(self) -> Any:
        with suppress(OSError):
            if header := self._socket.recv(launcher.HEADER.size, socket.MSG_WAITALL):
                (length,) = launcher.HEADER.unpack(header)
                return marshal.loads(self._socket.recv(length, socket.MSG_WAITALL))
        raise MachineError("the launcher of runs ended unexpectedly")

    def hang_up(self) -> None:
        """End the launcher and its run, and wake whichever thread waits for them."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.hang_up()
        self._socket.close()
