"""Judging one built solution on one test."""

import signal
from concurrent.futures import CancelledError
from threading import Event
from typing import Self

from msgspec import structs

from judge.blob import Blob
from judge.engine import rules
from judge.engine.oracle import Oracle
from judge.engine.results import KEPT_OUTPUT_BYTES, Scored, TestResult
from judge.engine.warm import WarmRuns
from judge.errors import MachineError, ProblemError
from judge.files import KB, MB
from judge.problem.compare import ACCEPTED, Check
from judge.problem.model import Test
from judge.sandbox.model import Facts, Limits, Stop
from judge.sandbox.process import out_of_memory_kills
from judge.toolchain.compiler import rename_source
from judge.toolchain.diagnosis import describe_crash, local_file_hint, ran_out_of_memory
from judge.toolchain.program import Program, Start
from judge.verdict import Verdict

NEAR_THE_LIMIT = 1.5  # how many times slower a run can be for sharing the machine
_QUICK_UP_TO_BYTES = 64 * KB
_QUICK_UP_TO_SECONDS = 0.25  # a longer run would hardly notice the start that is saved
_RESIDENT_UP_TO_BYTES = 256 * KB  # larger inputs are about time and memory, which need measuring


class Runner:
    """Safe to share between threads."""

    def __init__(self, oracle: Oracle, program: Program, limits: Limits | None = None) -> None:
        self.oracle = oracle
        self.program = program
        self._session = session = oracle.session
        self.limits = limits or oracle.limits(program.source.language)
        self._warm = WarmRuns(session, program, self.limits)
        seconds = min(self.limits.seconds / 2, _QUICK_UP_TO_SECONDS)
        self._half = Limits(seconds, self.limits.memory_mb / 2, self.limits.output_mb)
        # Whether small tests get a warm run that has figures of its own.
        self._is_quick, self._may_be_quick = (
            program.toolchain.family.forks,
            program.is_self_contained,
        )
        self._closed = Event()
        if oracle.problem.interactor:
            self._is_quick = self._may_be_quick = False
            self._warm.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """End the runs that other threads still have under way."""
        self._closed.set()
        self._warm.close()

    def run(self, test: Test) -> TestResult:
        """The verdict, with time and memory figures."""
        is_quick = self._is_quick and test.input.size <= _QUICK_UP_TO_BYTES
        facts = self._run_quickly(test) if is_quick else None
        check = self._check(test, facts) if facts and not rules.fault(facts, self._half) else None
        if facts and check and check.verdict is Verdict.AC:
            return _measured(test, Verdict.AC, facts, check)
        result = self.run_fresh(test)
        if is_quick and (
            result.verdict is Verdict.AC or result.time_ms > 1000 * self._half.seconds
        ):
            self._may_be_quick = self._is_quick = False
        elif self._may_be_quick and result.verdict is Verdict.AC:
            # A resident's figures leave out its start, so a fresh one must show room for that.
            self._is_quick |= result.time_ms < 1000 * self._half.seconds
        return result

    def run_fresh(self, test: Test) -> TestResult:
        """The same from a new process, which alone may reject a solution."""
        seconds, margin = self.limits.seconds, NEAR_THE_LIMIT if self._session.jobs > 1 else 1
        facts = self._execute(test, Start.FRESH, seconds * margin)
        fault = self._fault(facts)
        if (fault is Verdict.TLE and facts.stopped is not Stop.CPU) or _was_killed(facts):
            kills_before = out_of_memory_kills()
            facts = self._execute(test, Start.FRESH, seconds, alone=True)
            if _was_killed(facts) and out_of_memory_kills() > kills_before:
                raise MachineError("this machine ran out of memory below the solution's limit")
        elif fault is Verdict.MLE and self.program.language.frugal:
            # Garbage that a collector has yet to free is not the solution's.
            frugal = self._execute(test, Start.FRUGAL, seconds)
            facts = facts if self._fault(frugal) else frugal
        return self._result(test, facts)

    def search(self, test: Test) -> TestResult | None:
        """The failure on this test, if there is one, as fast as possible."""
        tried_warm = self._warm.is_usable and test.input.size <= _RESIDENT_UP_TO_BYTES
        if tried_warm and self.guess(test) is Verdict.AC:
            return None
        result = self.run_fresh(test) if tried_warm else self.run(test)
        if result.verdict is not Verdict.AC and test.from_warm_run:
            return self.search(self.oracle.generated_test(test.name, test.input))
        if result.verdict is not Verdict.AC:
            return result
        self._warm.note_disagreement(tried_warm)
        return None

    def guess(self, test: Test) -> Verdict:
        """A quick verdict, which a fresh run must confirm; a warm run calls any bad end RE."""
        if not self._warm.is_usable:
            facts = self._execute(test, Start.FRESH, self.limits.seconds)
            return self._fault(facts) or self._check(test, facts).verdict
        output = self._warm.run(test.input)
        return Verdict.RE if output is None else self.oracle.check(test, output).verdict

    def distrust_warm_runs(self) -> None:
        self._warm.close()

    def _run_quickly(self, test: Test) -> Facts | None:
        if self.program.is_self_contained and self._warm.is_usable:
            return self._warm.measure(test.input, self._half.seconds)
        if self.program.toolchain.family.forks:
            return self._execute(test, Start.FORKED, self._half.seconds)
        return None

    def _execute(self, test: Test, start: Start, seconds: float, alone: bool = False) -> Facts:
        cores = self._session.cores
        command = self.program.command(self.limits, start)
        limits = structs.replace(self.limits, seconds=seconds)
        turn = cores.alone() if alone else cores.shared()
        if self.oracle.problem.interactor:
            from judge.engine.interaction import interact

            return interact(self.oracle, test, command, limits, turn)
        with turn:
            facts = self._session.sandbox.run(command, limits, test.input, unwanted=self._closed)
        if self._closed.is_set():
            raise CancelledError
        return facts

    def _fault(self, facts: Facts) -> Verdict | None:
        return rules.fault(facts, self.limits, ran_out_of_memory(self.program, facts))

    def _check(self, test: Test, facts: Facts) -> Check:
        """An interactor has the first word, and any checker then reads what it wrote."""
        heard: Check = getattr(facts, "check", ACCEPTED)
        check = self.oracle.check(test, facts.output) if heard.verdict is Verdict.AC else heard
        return heard if check is ACCEPTED else check

    def _result(self, test: Test, facts: Facts) -> TestResult:
        program, verdict = self.program, self._fault(facts)
        check = None if verdict else self._check(test, facts)
        if check:
            if check.verdict is Verdict.AC:
                return _measured(test, Verdict.AC, facts, check)
            verdict, reason = check.verdict, check.reason
        elif verdict is Verdict.OLE and test.answer.size > self.limits.output_mb * MB:
            raise ProblemError(
                f"the answer to {test.name} is itself over the output limit of "
                f"{self.limits.output_mb:g} MB; raise output_limit in judge.yaml"
            )
        elif verdict is Verdict.RE:
            reason = describe_crash(program, facts)
        else:
            assert verdict
            reason = rules.describe_limit(verdict, facts, self.limits)
            if self.oracle.problem.interactor and facts.stopped is Stop.WALL:
                reason += "; flush the output after each line that you send"
        self._session.builder.prove(program.source.language)
        return structs.replace(
            _measured(test, verdict, facts, check),
            reason="\n".join(filter(None, [reason, local_file_hint(program, facts)])),
            output=Blob(facts.output.read(KEPT_OUTPUT_BYTES)),
            stderr=rename_source(
                facts.stderr.replace(f"{program.folder}/", ""),
                program.language.source,
                program.source.name,
            ),
        )


def _was_killed(facts: Facts) -> bool:
    """By something other than the judge, which may well not be the solution either."""
    return facts.status == -signal.SIGKILL and facts.stopped is None


def _measured(test: Test, verdict: Verdict, facts: Facts, check: Check | None) -> TestResult:
    scored = check.share if isinstance(check, Scored) else None
    return TestResult(test, verdict, round(facts.seconds * 1000), facts.memory_kb, scored=scored)
