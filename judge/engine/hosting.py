"""The judge's side of a native problem's host."""

import sys
from pathlib import Path
from typing import Any

import charset_normalizer
import msgspec

from judge.config import BUNDLED, PACKAGE
from judge.engine.session import Session
from judge.errors import ProblemError
from judge.problem import frames
from judge.problem.model import Problem
from judge.sandbox.model import Command, Limits, Policy, Stop
from judge.sandbox.resident import Resident, Residents

_LIBRARIES = (
    PACKAGE,
    BUNDLED / "reference",
    *(Path(m.__path__[0]) for m in (charset_normalizer, msgspec)),
)
# The folders above those are closed to the host, so it is told where each package is.
_START = """
import sys
from importlib.util import spec_from_file_location
homes = {path.rpartition("/")[2]: path for path in sys.argv[1:]}
class Finder:
    def find_spec(name, *_):
        if name in homes:
            return spec_from_file_location(name, homes[name] + "/__init__.py")
sys.meta_path.insert(0, Finder)
from judge.problem.host import serve
serve()
"""


class Hosts:
    def __init__(self, session: Session, problem: Problem, limits: Limits) -> None:
        self._session = session
        self._problem = problem
        self._limits = limits
        self._pool = Residents(self._start)

    def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of `judge.problem.host.Host`."""
        with self._session.cores.shared(), self._pool.borrow() as host:
            host.send(frames.pack([method, *arguments]))
            reply = frames.read(host.take)
            if reply is None:
                raise ProblemError(f"the Python of problem {self._problem.id} {self._fate(host)}")
        result, error, failing_input = reply
        if error:
            raise ProblemError(error, failing_input)
        return result

    def close(self) -> None:
        self._pool.close()

    def _start(self) -> Resident:
        problem, python = self._problem, self._session.builder.toolchain("python")
        policy = Policy(python.reads, python.hidden, own=(*_LIBRARIES, problem.folder))
        argv = (sys.executable, "-S", "-B", "-c", _START, *map(str, _LIBRARIES))
        command = Command(argv, problem.folder, policy, python.env, result_apart=True)
        host = Resident(self._session.sandbox, command, self._limits)
        arguments = problem.signature.arguments if problem.signature else None
        host.send(frames.pack([str(problem.folder), problem.description, arguments]))
        return host

    def _fate(self, host: Resident) -> str:
        facts = host.close()
        if facts.stopped in (Stop.CPU, Stop.WALL):
            return f"did not finish in {self._limits.seconds:g} s"
        if facts.stopped is Stop.MEMORY:
            return f"needed more than {self._limits.memory_mb:g} MB"
        return f"crashed\n{facts.stderr}".strip()
