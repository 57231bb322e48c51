"""A program that serves a problem: a reference, generator, validator, checker or interactor."""

from collections.abc import Sequence
from contextlib import ExitStack
from io import FileIO
from pathlib import Path

from msgspec import structs

from judge.blob import Blob
from judge.engine import rules
from judge.engine.session import Session
from judge.engine.warm import WarmRuns
from judge.errors import ProblemError
from judge.files import MB
from judge.problem.model import Script
from judge.sandbox import streams
from judge.sandbox.model import Facts, Limits
from judge.sandbox.process import Process
from judge.toolchain.diagnosis import describe_crash, raised_exception, ran_out_of_memory
from judge.toolchain.families import CompileError
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source
from judge.verdict import Verdict

# Most of a testlib program's compile time goes on optimising the parts of testlib.h that it never
# calls, and -fwhole-program drops those first. A checker may redo a solution's work.
_TESTLIB_LEVELS = {"generator": "-Og", "validator": "-Og", "checker": "-O1", "interactor": "-O1"}
_KATTIS_VALID = 42


class Helper:
    """Whatever goes wrong with it is the problem's fault."""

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
        self._limits = limits
        self.title = f"the {role} {script.path.name}"
        source = script.read(session.config)
        try:
            self.program = session.build(_quick_to_compile(source, role), signature)
        except CompileError as error:
            raise ProblemError(f"{self.title} does not compile:\n{error}") from error
        self._warm = WarmRuns(session, self.program, limits)

    def output(self, stdin: Blob, arguments: Sequence[str] = (), fresh: bool = False) -> Blob:
        """What it prints, which it must do cleanly."""
        if not fresh and (output := self._warm.run(stdin, arguments)) is not None:
            return output
        facts = self.run(stdin, arguments)
        if self._fault(facts):
            raise self.failure(facts, stdin, arguments)
        self._warm.note_disagreement(not fresh)
        return facts.output

    def refusal(self, stdin: Blob, arguments: Sequence[str] = ()) -> str:
        """As a validator: why it refuses the input, or nothing."""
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
        limits = self._limits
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
        if self.program.language.family in ("c", "cpp"):  # whatever it quotes from an output
            return facts.status < 0
        return facts.status < 0 or bool(facts.status and raised_exception(self.program, facts))

    def failure(self, facts: Facts, given: Blob, arguments: Sequence[str] = ()) -> ProblemError:
        verdict = self._fault(facts) or Verdict.RE
        if verdict is Verdict.RE:
            cause = f"crashed: {describe_crash(self.program, facts)}"
        else:
            cause = rules.describe_limit(verdict, facts, self._limits)
        call = f", given {' '.join(arguments)}," if arguments else ""
        return ProblemError(f"{self.title}{call} {cause}", given.text() or None)

    def close(self) -> None:
        self._warm.close()

    def _fault(self, facts: Facts) -> Verdict | None:
        return rules.fault(facts, self._limits, ran_out_of_memory(self.program, facts))


def _quick_to_compile(source: Source, role: str) -> Source:
    is_whole = not any(Path(name).suffix.lower().startswith(".c") for name, _ in source.companions)
    uses_testlib = source.language == "cpp" and "testlib.h" in source.text
    if role in _TESTLIB_LEVELS and uses_testlib and is_whole:
        return structs.replace(source, flags=(_TESTLIB_LEVELS[role], "-fwhole-program"))
    return source
