"""One built solution on one test: `judge` gives a verdict that counts, `probe` a quick guess."""

import signal
from concurrent.futures import CancelledError
from threading import Event
from typing import Self

from msgspec import structs

from judge.blob import Blob
from judge.engine import rules
from judge.engine.results import KEPT_OUTPUT_BYTES, TestResult, TestRun
from judge.engine.roles import Roles
from judge.engine.roles.interaction import Exchange
from judge.engine.warm import QuickRuns, WarmRuns
from judge.errors import MachineError, ProblemError
from judge.files import KB, MB
from judge.i18n import N_
from judge.problem.compare import ACCEPTED, Check, NearMiss
from judge.problem.model import Test
from judge.sandbox.model import Facts, Limits, Stop
from judge.sandbox.process import out_of_memory_kills
from judge.sandbox.runner import require_whole_stack
from judge.toolchain.crashes import (
    describe_crash,
    has_crashed,
    local_file_hint,
    ran_out_of_memory,
)
from judge.toolchain.program import Program, Start
from judge.verdict import Verdict

NEAR_THE_LIMIT = 1.5  # how many times slower a run can be for sharing the machine
_PROBED_UP_TO_BYTES = 256 * KB  # larger inputs are about time and memory, which need measuring
_DISPUTED = N_("not counted: the problem's references disagree on this input")


class Runner:
    """Safe to share between threads."""

    def __init__(self, roles: Roles, program: Program, limits: Limits) -> None:
        self.roles = roles
        self.program = program
        self.limits = limits
        self.cpu_seconds = 0.0  # that the solution has used so far
        self._session = roles.session
        self._warm = WarmRuns(roles.session, program, limits)
        self._quick = QuickRuns(roles.session, limits, self._warm)
        self._closed = Event()
        self._forgives_spacing = False
        if roles.interactor:
            self._quick.close()
            self._warm.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """End the runs that other threads still have under way."""
        self._closed.set()
        self._quick.close()
        self._warm.close()

    def judge(self, test: Test, fresh: bool = False) -> TestRun:
        """The verdict that the plain toolchain gives in a fresh process.

        With `fresh` it really gets one, so that what it printed is kept even if it passes.
        """
        is_quick = not fresh and self._quick.suits(test.input)
        if is_quick and (facts := self._quick.run(test.input)):
            self.cpu_seconds += facts.seconds
            check = self.roles.check(test, facts.output)
            if self._passes(check):
                return TestRun(test, self._result(test, facts, check))
        run = self._judge_fresh(test)
        self._quick.note_fresh_run(run.result, was_tried=is_quick)
        if not run.result.passed and self.roles.is_disputed(test, run.verdict):
            excused = structs.replace(run.result, verdict=Verdict.AC, share=1, reason=_DISPUTED)
            return structs.replace(run, result=excused)
        return run

    def probe(self, test: Test) -> Verdict:
        """A quick guess, which guides a search and is never scored. It may call any bad end RE."""
        if not self._warm.is_usable:
            check = self._check(test, self._execute(test, Start.FRESH, self.limits.seconds))
        elif facts := self._warm.measure(test.input):
            self.cpu_seconds += facts.seconds
            check = self.roles.check(test, facts.output)
        else:
            return Verdict.RE
        return Verdict.AC if self._passes(check) else check.verdict

    def forgive_spacing(self) -> None:
        """From now on, the right tokens pass however they are spaced, though they stay PE."""
        self._forgives_spacing = True

    def gains_by_probing(self, test: Test) -> bool:
        return self._warm.is_usable and test.input.size <= _PROBED_UP_TO_BYTES

    @property
    def gains_by_pacing(self) -> bool:
        """Whether a fresh run on a large input may spare other large inputs a new process."""
        return self._quick.may_grow

    def note_false_alarm(self) -> None:
        """A probe failed where judging passed. A program that keeps doing so is probed afresh."""
        self._warm.note_disagreement()

    def judge_afresh(self) -> None:
        """From now on, give every test a process of its own, so that its time is the plain one."""
        self._quick.close()

    def probe_afresh(self) -> None:
        """From now on, give every probe a process of its own."""
        self._warm.close()

    def _judge_fresh(self, test: Test) -> TestRun:
        seconds, margin = self.limits.seconds, NEAR_THE_LIMIT if self._session.jobs > 1 else 1
        exchange = self._execute(test, Start.FRESH, seconds * margin)
        fault, facts = self._fault(exchange), exchange.facts
        if (fault is Verdict.TLE and facts.stopped is not Stop.CPU) or _was_killed(facts):
            kills_before = out_of_memory_kills()
            exchange = self._execute(test, Start.FRESH, seconds, alone=True)
            if _was_killed(exchange.facts) and out_of_memory_kills() > kills_before:
                raise MachineError("this machine ran out of memory below the solution's limit")
        elif fault is Verdict.MLE and self.program.language.frugal:
            # Garbage that a collector has yet to free is not the solution's.
            frugal = self._execute(test, Start.FRUGAL, seconds)
            exchange = exchange if self._fault(frugal) else frugal
        check = self._check(test, exchange)
        reason = "" if self._passes(check) else self._blame(test, exchange.facts, check)
        return TestRun(
            test,
            self._result(test, exchange.facts, check, reason),
            Blob(exchange.output.read(KEPT_OUTPUT_BYTES)),
            self.program.in_owners_terms(exchange.facts.stderr),
        )

    def _execute(self, test: Test, start: Start, seconds: float, alone: bool = False) -> Exchange:
        cores = self._session.cores
        command = self.program.command(self.limits, start)
        limits = structs.replace(self.limits, seconds=seconds)
        turn = cores.alone() if alone else cores.shared()
        if self.roles.interactor:
            exchange = self.roles.interactor.talk(test, command, limits, turn)
        else:
            with turn:
                facts = self._session.sandbox.run(
                    command, limits, test.input, unwanted=self._closed
                )
            exchange = Exchange(facts, facts.output)
        if self._closed.is_set():
            raise CancelledError
        self.cpu_seconds += exchange.facts.seconds
        return exchange

    def _fault(self, exchange: Exchange) -> Verdict | None:
        """What is wrong with the run itself. Nothing counts after an interactor's rejection."""
        if exchange.check.verdict is not Verdict.AC:
            return None
        program, facts = self.program, exchange.facts
        out_of_memory, crashed = ran_out_of_memory(program, facts), has_crashed(program, facts)
        return rules.fault(facts, self.limits, out_of_memory, crashed)

    def _check(self, test: Test, exchange: Exchange) -> Check:
        """An interactor has the first word, then the limits, then the checker."""
        if exchange.check.verdict is not Verdict.AC:
            return exchange.check
        if fault := self._fault(exchange):
            return Check(fault, self._describe(fault, exchange.facts))
        check = self.roles.check(test, exchange.output)
        return exchange.check if check is ACCEPTED else check

    def _passes(self, check: Check) -> bool:
        is_forgiven = self._forgives_spacing and check.near_miss is NearMiss.SPACING
        return check.verdict is Verdict.AC or is_forgiven

    def _result(self, test: Test, facts: Facts, check: Check, reason: str = "") -> TestResult:
        passes = self._passes(check)
        return TestResult(
            name=test.name,
            verdict=check.verdict,
            time_ms=round(facts.seconds * 1000),
            memory_kb=facts.memory_kb or None,
            sample=test.sample,
            reason=reason,
            share=float(passes) if check.share is None else check.share,
            input_bytes=test.input.size,
            near_miss=check.near_miss,
            is_forgiven=passes and check.verdict is not Verdict.AC,
        )

    def _describe(self, fault: Verdict, facts: Facts) -> str:
        if fault is Verdict.RE:
            return describe_crash(self.program, facts)
        reason = rules.describe_limit(fault, facts, self.limits)
        if self.roles.interactor and facts.stopped is Stop.WALL:
            return N_("{reason}; flush the output after each line that you send").format(
                reason=reason
            )
        return reason

    def _blame(self, test: Test, facts: Facts, check: Check) -> str:
        """The reason for a failure. Raises instead if the problem or the toolchain is at fault."""
        program = self.program
        if check.verdict is Verdict.OLE and test.answer.size > self.limits.output_mb * MB:
            raise ProblemError(
                f"the answer to {test.name} is itself over the output limit of "
                f"{self.limits.output_mb:g} MB; raise output_limit in judge.yaml"
            )
        if check.verdict is Verdict.RE:
            require_whole_stack(facts, self.limits)
        self._session.builder.prove(program.source.language)
        return "\n".join(filter(None, [check.reason, local_file_hint(program, facts)]))


def _was_killed(facts: Facts) -> bool:
    """Whether something other than the judge killed it, which may not be its own doing either."""
    return facts.status == -signal.SIGKILL and facts.stopped is None
