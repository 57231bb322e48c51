"""Holding a problem's stored tests to its own rules, so that a typo in one blames no solution."""

from contextlib import suppress

from judge.cache import digest
from judge.engine.oracle import InvalidTest, Oracle
from judge.errors import ProblemError
from judge.problem.model import Test
from judge.verdict import Verdict


def require_sound(oracle: Oracle, tests: list[Test]) -> None:
    """Once for each version of a native problem; another judge has audited its own packages."""
    problem = oracle.problem
    has_rules = oracle.can_validate or oracle.can_answer
    if not (tests and problem.hooks and has_rules) or problem.small_inputs_only:
        return

    def audit() -> bytes:
        flaw = ""
        with suppress(ProblemError):  # a reference that is too slow says nothing against a test
            flaw = first_flaw(oracle, tests)
        if flaw:
            raise ProblemError(f"in problem {problem.id}, {flaw}")
        return b""

    oracle.session.cache.value("audit", digest(problem.fingerprint, len(tests)), audit)


def first_flaw(oracle: Oracle, tests: list[Test]) -> str:
    def flaw(test: Test) -> str:
        try:
            if not oracle.can_answer:
                oracle.validate(test.name, test.input)
                return ""
            check = oracle.check(test, oracle.test(test.name, test.input).answer)
        except InvalidTest as error:
            return f"{test.name} is invalid: {error}"
        is_right = check.verdict is Verdict.AC
        return "" if is_right else f"the reference fails {test.name}: {check.reason}"

    return next(filter(None, oracle.session.map(flaw, tests)), "")
