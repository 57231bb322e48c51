"""The time limit of a package that leaves it to be measured on its accepted solutions."""

import math

from judge.cache import digest, file_digest
from judge.engine.oracle import Oracle
from judge.engine.runner import Runner
from judge.engine.suite import stored_tests
from judge.errors import MachineError, ProblemError
from judge.problem.model import Script
from judge.sandbox.model import Limits
from judge.toolchain.families import CompileError
from judge.verdict import Verdict

_LONGEST_SECONDS = 60


def measured_time_limit(oracle: Oracle) -> float:
    """Measured once, and kept, so that every later solution meets the same limit."""
    problem, session = oracle.problem, oracle.session
    rule = problem.limits.calibration
    assert rule
    scripts = [s.script for s in problem.solutions if s.verdicts == (Verdict.AC,)]

    def measure() -> bytes:
        times = [time for time in session.map(lambda s: _slowest(oracle, s), scripts) if time]
        if not times:
            raise ProblemError(
                f"problem {problem.id} states no time limit, and has no accepted solution that "
                "passes here to measure one on; give --time-limit"
            )
        steps = math.ceil(max(times) * rule.factor / rule.step)
        return repr(round(steps * rule.step, 6)).encode()

    key = digest(problem.fingerprint, [file_digest(script.path) for script in scripts])
    return float(session.cache.value("time-limit", key, measure))


def _slowest(oracle: Oracle, script: Script) -> float | None:
    """Its seconds on its slowest test; None if it does not build or pass here."""
    session = oracle.session
    try:
        program = session.build(script.read(session.config))
    except (CompileError, MachineError):
        return None
    limits = Limits(_LONGEST_SECONDS, oracle.problem.limits.memory_mb, session.config.output_limit)
    slowest_ms = 1
    with Runner(oracle, program, limits) as runner:
        for result in map(runner.run_fresh, stored_tests(oracle.problem)):
            if result.verdict is not Verdict.AC:
                return None
            slowest_ms = max(slowest_ms, result.time_ms)
    return slowest_ms / 1000
