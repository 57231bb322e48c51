"""A program that serves a problem: a reference, generator, validator, checker or interactor."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from io import FileIO
from pathlib import Path

from msgspec import structs

from judge.blob import Blob
from judge.engine import rules
from judge.engine.once import Once
from judge.engine.session import Session
from judge.engine.warm import WarmRuns
from judge.errors import ProblemError
from judge.files import MB
from judge.problem.model import Problem, Script
from judge.sandbox import streams
from judge.sandbox.model import Facts, Limits
from judge.sandbox.process import Process
from judge.toolchain.crashes import describe_crash, raised_exception, ran_out_of_memory
from judge.toolchain.families import CompileError
from judge.toolchain.program import Program
from judge.toolchain.shortcuts import quick_builds
from judge.toolchain.signature import Signature
from judge.verdict import Verdict

# A checker may redo a solution's work, while a generator's time goes on compiling it.
_TESTLIB_LEVELS = {"generator": "-Og", "validator": "-Og", "checker": "-O1", "interactor": "-O1"}
_KATTIS_VALID = 42
_SECONDS, _IMPORTED_SECONDS = 10, 30
_TIMES_THE_LIMIT = 3
_MEMORY_MB, _OUTPUT_MB = 2048, 256


def helper_limits(problem: Problem) -> Limits:
    """The limits of a problem's own code."""
    usual = _IMPORTED_SECONDS if problem.is_imported else _SECONDS
    return Limits(max(usual, _TIMES_THE_LIMIT * problem.limits.seconds), _MEMORY_MB, _OUTPUT_MB)


class Helper:
    """One such program, built when first needed. Its every failure is the problem's fault."""

    def __init__(
        self,
        session: Session,
        role: str,
        script: Script,
        limits: Limits,
        signature: Signature | None = None,
    ) -> None:
        self.session = session
        self.script = script
        self.limits = limits
        self.title = f"the {role} {script.path.name}"
        self.cpu_seconds = 0.0  # that `measure` has taken, and `output` in its fresh runs
        self._role = role
        self._signature = signature
        self._built = Once(self._build)

    @property
    def program(self) -> Program:
        return self._warm.program

    @property
    def _warm(self) -> WarmRuns:
        return self._built.get()

    def build(self) -> None:
        self._built.get()

    def output(self, stdin: Blob, arguments: Sequence[str] = (), probing: bool = False) -> Blob:
        """What it prints. Raises `ProblemError` unless it ends well."""
        if probing and (output := self._warm.run(stdin, arguments)) is not None:
            return output
        return self._run_cleanly(stdin, arguments, probing).output

    def measure(self, stdin: Blob, probing: bool) -> Facts:
        """The facts of one run. Raises `ProblemError` unless it ends well."""
        if probing and self._warm.is_usable and (facts := self._warm.measure(stdin)):
            self.cpu_seconds += facts.seconds
            return facts
        return self._run_cleanly(stdin, (), probing)

    def refusal(self, stdin: Blob, arguments: Sequence[str] = ()) -> str:
        """Why this validator refuses the input; empty if it accepts it."""
        valid = _KATTIS_VALID if self.script.protocol == "kattis" else 0
        if not valid and self._warm.run(stdin, arguments) is not None:
            return ""
        facts = self.run(stdin, arguments)
        if self.exceeded_limits(facts):
            raise self.failure(facts, stdin, arguments)
        if facts.status == valid:
            self._warm.note_disagreement()
            return ""
        last_line = (facts.stderr or facts.output.text(MB)).strip().rpartition("\n")[2]
        return last_line or f"{self.title} refuses it"

    def run(
        self,
        stdin: Blob,
        arguments: Sequence[str] = (),
        files: Sequence[Blob] = (),
        writable: Path | None = None,
    ) -> Facts:
        """One fresh run."""
        self.build()  # before the turn at the cores, since compiling takes one too
        output = streams.memory_file()
        with self.session.cores.shared(), ExitStack() as opened:
            source, *channels = (
                opened.enter_context(streams.sealed(blob)) for blob in (stdin, *files)
            )
            return self.start(source, output, arguments, channels, writable).finish(output)

    def start(
        self,
        stdin: FileIO,
        output: FileIO,
        arguments: Sequence[str],
        files: Sequence[FileIO],
        writable: Path | None = None,
        outlasting: Limits | None = None,
    ) -> Process:
        """The paths of `files` come before the `arguments`."""
        paths = [f"/dev/fd/{4 + index}" for index in range(len(files))]
        limits = self.limits
        command = self.program.command(limits, arguments=(*paths, *arguments))
        if writable:
            policy = structs.replace(command.policy, writes=(writable,))
            command = structs.replace(command, policy=policy)
        if outlasting:
            limits = structs.replace(limits, seconds=max(limits.seconds, outlasting.wall_seconds))
        return self.session.sandbox.start(command, limits, stdin, output, files, exact_memory=False)

    def exceeded_limits(self, facts: Facts) -> bool:
        return self._fault(facts) not in (None, Verdict.RE)

    def crashed(self, facts: Facts) -> bool:
        """Whether its exit status comes from an accident, and so says nothing."""
        if self.program.language.is_c_or_cpp:  # whatever it quotes from an output
            return facts.status < 0
        return facts.status < 0 or bool(facts.status and raised_exception(self.program, facts))

    def failure(self, facts: Facts, given: Blob, arguments: Sequence[str] = ()) -> ProblemError:
        verdict = self._fault(facts) or Verdict.RE
        if verdict is Verdict.RE:
            cause = f"crashed: {describe_crash(self.program, facts)}"
        else:
            cause = rules.describe_limit(verdict, facts, self.limits)
        call = f", given {' '.join(arguments)}," if arguments else ""
        return ProblemError(f"{self.title}{call} {cause}", given.text() or None)

    def close(self) -> None:
        if warm := self._built.peek():
            warm.close()

    def _run_cleanly(self, stdin: Blob, arguments: Sequence[str], was_probed: bool) -> Facts:
        facts = self.run(stdin, arguments)
        self.cpu_seconds += facts.seconds
        if self._fault(facts):
            raise self.failure(facts, stdin, arguments)
        self._warm.note_disagreement(was_probed)
        return facts

    def _build(self) -> WarmRuns:
        source = self.script.read(self.session.config)
        ways = quick_builds(source, _TESTLIB_LEVELS.get(self._role))
        try:
            program = self.session.build_first(ways, self._signature)
        except CompileError as error:
            raise ProblemError(f"{self.title} does not compile:\n{error}") from error
        return WarmRuns(self.session, program, self.limits)

    def _fault(self, facts: Facts) -> Verdict | None:
        return rules.fault(facts, self.limits, ran_out_of_memory(self.program, facts))


class Helpers:
    """All of one problem's programs. A file that serves with several arguments is one helper."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self._session = session
        self._problem = problem
        self._known: dict[tuple[str, Script, Limits], Helper] = {}
        self._lock = threading.Lock()

    def get(self, role: str, script: Script, limits: Limits | None = None) -> Helper:
        """Under other `limits` it is another helper, with the same build."""
        script = structs.replace(script, arguments=())
        signature = self._problem.signature if role == "reference" else None
        limits = limits or helper_limits(self._problem)
        with self._lock:
            if (role, script, limits) not in self._known:
                helper = Helper(self._session, role, script, limits, signature)
                self._known[role, script, limits] = helper
            return self._known[role, script, limits]

    def build(self, needed: Iterable[Helper]) -> None:
        """Compile these side by side."""
        list(self._session.map(Helper.build, list(dict.fromkeys(needed))))

    def start_building(self, needed: Iterable[Helper]) -> None:
        """Compile these in the background. One that fails says so when it is used."""
        for helper in dict.fromkeys(needed):
            self._session.in_background(helper.build)

    def close(self) -> None:
        for helper in self._known.values():
            helper.close()
