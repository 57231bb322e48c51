"""Running a program without starting its runtime. Such a run may accept, but never reject."""

from collections.abc import Sequence

from msgspec import structs

from judge.blob import Blob
from judge.engine import rules
from judge.engine.results import TestResult
from judge.engine.session import Session
from judge.files import KB, MB
from judge.sandbox.model import Facts, Limits
from judge.sandbox.resident import Resident, Residents
from judge.toolchain.program import Program, Start

SMALL_BYTES = 64 * KB
_LONGEST_SECONDS = 1  # past this, the start of a process is too small a part to matter
_FORGIVEN_AT_FIRST, _FORGIVEN_ONE_IN = 3, 200
_QUICK_UP_TO_SECONDS = 0.25  # a longer run would hardly notice the start that is saved


class WarmRuns:
    """Input after input in one process. Unless its runs are isolated, this is only probing."""

    def __init__(
        self, session: Session, program: Program, limits: Limits, start: Start = Start.RESIDENT
    ) -> None:
        self.program = program
        self._cores = session.cores
        self._limits = own = Limits(
            min(limits.seconds / 2, _LONGEST_SECONDS), limits.memory_mb, min(limits.output_mb, 8)
        )
        self._residents = Residents(
            lambda: Resident(session.sandbox, program.command(limits, start), own)
        )
        self._runs = self._disagreements = 0
        self.is_usable = program.toolchain.family.stays_resident

    def run(self, stdin: Blob, arguments: Sequence[str] = ()) -> Blob | None:
        """The output; None if the run did not end cleanly, or if warm runs are of no use."""
        if not self.is_usable or any(len(word.split()) != 1 for word in arguments):
            return None
        self._runs += 1
        with self._cores.shared(), self._residents.borrow() as resident:
            output = resident.run(stdin, " ".join(arguments))
        return output if output and output.size <= self._limits.output_mb * MB else None

    def measure(
        self, stdin: Blob, seconds: float | None = None, with_peak: bool = False
    ) -> Facts | None:
        """The facts of one run; None if it did not end cleanly."""
        self._runs += 1
        with self._cores.shared(), self._residents.borrow() as resident:
            facts = resident.measure(stdin, seconds or self._limits.seconds, with_peak)
        return facts if facts and facts.output.size <= self._limits.output_mb * MB else None

    def note_disagreement(self, happened: bool = True) -> None:
        """A fresh run passed where a warm one did not; a program that keeps doing so stays cold."""
        self._disagreements += happened
        if self._disagreements > _FORGIVEN_AT_FIRST + self._runs // _FORGIVEN_ONE_IN:
            self.close()

    def close(self) -> None:
        self.is_usable = False
        self._residents.close()


class QuickRuns:
    """Brief tests, judged in a fork or an isolated resident, where no run can affect another.

    The runtime's start is left out of such a run, so it counts only within half of each limit.
    """

    def __init__(self, session: Session, limits: Limits, probes: WarmRuns) -> None:
        self._session = session
        self._program = program = probes.program
        self._limits = limits
        seconds = min(limits.seconds / 2, _QUICK_UP_TO_SECONDS)
        self._half = Limits(seconds, limits.memory_mb / 2, limits.output_mb)
        self._start = program.quick_start
        self._own = WarmRuns(session, program, limits, Start.ISOLATED)
        self._isolated = probes if program.toolchain.family.has_one_resident else self._own
        # A JVM or node takes long to start, so a fresh run must first show room for that.
        self._room_bytes: float = SMALL_BYTES if self._start is Start.FORKED else -1
        self.may_grow = self._start is not None  # a fresh run may yet show room for large inputs

    def suits(self, stdin: Blob) -> bool:
        is_open = self._start is Start.FORKED or (self._start and self._isolated.is_usable)
        return bool(is_open) and stdin.size <= self._room_bytes

    def run(self, stdin: Blob) -> Facts | None:
        """None unless it ends cleanly and well inside the limits."""
        if self._program.quick_start is Start.FORKED:
            command = self._program.command(self._limits, Start.FORKED)
            limits = structs.replace(self._limits, seconds=self._half.seconds)
            with self._session.cores.shared():
                forked = self._session.sandbox.run(command, limits, stdin)
            return None if rules.fault(forked, self._half) else forked
        facts = self._isolated.measure(stdin, self._half.seconds, with_peak=True)
        if facts is None or rules.fault(facts, self._half):
            return None
        return structs.replace(facts, memory_kb=0)  # that peak may be an earlier test's

    def note_fresh_run(self, result: TestResult, was_tried: bool) -> None:
        """Start once a fresh run is brief, and stop once a quick one has been a waste of time."""
        seconds, size = max(result.time_ms or 0, 1) / 1000, result.input_bytes or 0
        is_brief = seconds < self._half.seconds
        if was_tried and size > SMALL_BYTES:
            self._room_bytes, self.may_grow = SMALL_BYTES, False
        elif was_tried and (result.passed or not is_brief):
            self.close()
        elif result.passed and is_brief:
            self._room_bytes = max(self._room_bytes, SMALL_BYTES)
        if self.may_grow and result.passed and seconds < 2 * self._half.seconds:
            # Warming up takes longer on more input. At this pace it fits in the other half.
            self._room_bytes = max(self._room_bytes, size * self._limits.seconds / 2 / seconds)

    def close(self) -> None:
        self._start, self.may_grow = None, False
        self._own.close()
