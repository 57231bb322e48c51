"""The time limit of a package that leaves it to be measured on its solutions."""

import math
from functools import partial

from judge.cache import file_digest
from judge.engine.judging import judge_tests
from judge.engine.keys import problem_key
from judge.engine.roles import Roles
from judge.engine.runner import Runner
from judge.engine.scoring import ANY_FAILURE, Rules
from judge.errors import MachineError, ProblemError
from judge.problem.model import Solution
from judge.problem.pairs import stored_tests
from judge.sandbox.model import Limits
from judge.toolchain.families import CompileError
from judge.verdict import Verdict

_LONGEST_SECONDS = 60


def measured_time_limit(roles: Roles) -> float | None:
    """None if the problem or the call states a limit.

    It is measured once and kept, so that every later solution meets the same limit.
    """
    problem, session = roles.problem, roles.session
    rule = problem.limits.calibration
    if rule is None or session.override.time_limit:
        return None
    right = [solution for solution in problem.solutions if solution.verdicts == (Verdict.AC,)]
    wrong = list(filter(_must_fail_in_time, problem.solutions)) if rule.counts_failures else []

    def measure() -> bytes:
        times = list(session.map(partial(_slowest, roles), [*right, *wrong]))
        if not any(times[: len(right)]):
            raise ProblemError(
                f"problem {problem.id} states no time limit, and has no accepted solution that "
                "passes here to measure one on; give --time-limit"
            )
        steps = math.ceil(max(filter(None, times)) * rule.factor / rule.step)
        return repr(round(steps * rule.step, 6)).encode()

    key = problem_key(session, problem, [file_digest(s.script.path) for s in (*right, *wrong)])
    return float(session.cache.value("time-limit", key, measure))


def _must_fail_in_time(solution: Solution) -> bool:
    return {Verdict.AC, Verdict.TLE}.isdisjoint({*solution.verdicts, *solution.tolerated})


def _slowest(roles: Roles, solution: Solution) -> float | None:
    """Its seconds on its slowest test; None if it does not build or do as it should here."""
    session, problem = roles.session, roles.problem
    try:
        program = session.build(solution.script.read(session.config))
    except (CompileError, MachineError):
        return None
    limits = Limits(_LONGEST_SECONDS, problem.limits.memory_mb, session.config.output_limit)
    unexpected = ANY_FAILURE.difference(solution.verdicts)
    rules = Rules(stop_at=unexpected, with_subtasks=False)
    with Runner(roles, program, limits) as runner:
        runner.judge_afresh()
        judgement, _ = judge_tests(runner, stored_tests(problem), rules)
    if any(result.verdict in unexpected for result in judgement.tests):
        return None
    return max(result.time_ms or 1 for result in judgement.tests) / 1000
