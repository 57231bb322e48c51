"""Receiving problems from the browser extension Competitive Companion.

The extension posts each problem as JSON to several ports on localhost. Any web page can post
there too, but the browser then names that page in the Origin header, which a page cannot change.
"""

import os
import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from itertools import count
from pathlib import Path
from queue import Queue
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

import msgspec
from msgspec import Struct, field

from judge.authoring.scaffold import Draft, NewProblem, create, spec_line
from judge.errors import UsageError
from judge.files import MB
from judge.problem.examples import Sample
from judge.problem.model import SPEC

# The extension's own list. Editors' plugins listen on some of them, so the first free one is used.
PORTS = (10043, 4244, 6174, 10042, 1327, 10045, 27121)
MAX_BODY_BYTES = 16 * MB
_LOOPBACK = "127.0.0.1"
_EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")
_MAX_TITLE_LETTERS, _MAX_URL_LETTERS = 200, 2000
_MAX_NAME_LETTERS = 50  # each of up to four bytes, in a file name of at most 255
_MAX_WAITING = 8


class Skipped(Struct, frozen=True):
    """Something arrived, and no folder was made for it."""

    skipped: str


class _Stream(Struct):
    type: str = "std"


class _Task(Struct, rename="camel"):
    name: str
    tests: list[Sample]
    url: str = ""
    interactive: bool = False
    time_limit: float | None = None  # in milliseconds
    memory_limit: float | None = None
    input: _Stream = field(default_factory=_Stream)
    output: _Stream = field(default_factory=_Stream)


class _Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Listener(ThreadingTCPServer):
    """Threads only read requests; the caller of `receive` writes every folder."""

    daemon_threads = True
    allow_reuse_address = True

    def __init__(self, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.port: int = self.server_address[1]
        self.arrivals: Queue[_Task | Skipped] = Queue(_MAX_WAITING)

    def receive(self, parent: Path) -> NewProblem | Skipped:
        """Wait for the next problem, and make its folder in `parent`."""
        task = self.arrivals.get()
        if isinstance(task, Skipped):
            return task
        try:
            draft = _draft(task)
            return create(_unused_folder(parent, draft), draft)
        except UsageError as error:
            return Skipped(f"{task.name[:_MAX_TITLE_LETTERS]}: {error}")

    def handle_error(self, request: Any, client_address: Any) -> None:
        """The extension hangs up after half a second, whether or not it has had its reply."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


@contextmanager
def listening(ports: Sequence[int] = PORTS) -> Iterator[Listener]:
    with _on_first_free(ports) as listener:
        Thread(target=listener.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield listener
        finally:
            listener.shutdown()


def _on_first_free(ports: Sequence[int]) -> Listener:
    for port in ports:
        try:
            return Listener(port)
        except OSError as error:
            cause = error.strerror
    raise UsageError(
        f"cannot listen on port {', '.join(map(str, ports))}: {cause}. Choose another with "
        "--port, and add it to the custom ports in the extension's options"
    )


class _Handler(BaseHTTPRequestHandler):
    server: Listener
    timeout = 10  # seconds of silence

    def do_POST(self) -> None:
        status = HTTPStatus.OK
        try:
            self.server.arrivals.put(self._task())
        except _Refusal as refusal:
            self.server.arrivals.put(Skipped(str(refusal)))
            status = refusal.status
        self.send_response(status)
        self.end_headers()

    def _task(self) -> _Task:
        origin = self.headers.get("Origin")
        if origin is not None and not origin.startswith(_EXTENSION_ORIGINS):
            raise _Refusal(HTTPStatus.FORBIDDEN, f"a request from the web page {origin[:80]}")
        # A page needs our permission to send this type, even in a browser that names no origin.
        if self.headers.get_content_type() != "application/json":
            raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a request that is not JSON")
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch(r"[0-9]{1,18}", length):
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, "a request that does not state its length")
        if int(length) > MAX_BODY_BYTES:
            reason = f"a request larger than the limit of {MAX_BODY_BYTES // MB} MB"
            raise _Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        try:
            return msgspec.json.decode(self.rfile.read(int(length)), type=_Task)
        except (ValueError, RecursionError) as error:
            reason = f"a request that is not a problem: {error}"
            raise _Refusal(HTTPStatus.BAD_REQUEST, reason) from error

    def log_message(self, format: str, *args: Any) -> None:
        """The caller reports what arrives."""


def _draft(task: _Task) -> Draft:
    if task.interactive:
        raise UsageError("it is interactive, so its samples cannot be run")
    if not task.tests:
        raise UsageError("it has no samples")
    notes = []
    if not (task.input.type.startswith("std") and task.output.type.startswith("std")):
        notes.append("The original uses named files; here, use standard input and output.")
    if not (task.time_limit and task.memory_limit):
        notes.append(f"The page did not give both limits; check those in {SPEC}.")
    draft = Draft(
        title=" ".join(task.name[:_MAX_TITLE_LETTERS].split()),
        source=task.url[:_MAX_URL_LETTERS],
        language_bonus="acmicpc.net/" in task.url,
        samples=task.tests,
        notes=notes,
    )
    seconds = task.time_limit / 1000 if task.time_limit else None
    return draft.with_limits(seconds, task.memory_limit or None)


def _unused_folder(parent: Path, draft: Draft) -> Path:
    """Its name has only letters, digits and hyphens, so it is one harmless word in a command."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", draft.title).lower())
    name = "-".join(words)[:_MAX_NAME_LETTERS].rstrip("-") or "problem"
    folder = parent / name
    for number in count(2):
        if not os.path.lexists(folder):
            break
        if _holds(folder, draft):
            raise UsageError(f"it is already in {folder}")
        folder = parent / f"{name}-{number}"
    return folder


def _holds(folder: Path, draft: Draft) -> bool:
    spec = folder / SPEC
    identity = spec_line("title", draft.title) + spec_line("source", draft.source)
    return spec.is_file() and identity.encode() in spec.read_bytes()
