"""How far another judge's programs are trusted.

Its reference is somebody's accepted solution, its validator may be looser than its real tests were,
and nobody here can mend its generators.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec import structs

from judge.config import Config
from judge.engine.once import Once
from judge.engine.roles.helper import Helper, Helpers, helper_limits
from judge.engine.roles.interfaces import Checker, InvalidTest
from judge.errors import MachineError, ProblemError
from judge.problem.model import Problem, Script, Test
from judge.sandbox.model import Limits
from judge.toolchain.source import language_of
from judge.verdict import Verdict

_SMALLEST_MEMORY_MB = 128  # a helper's memory is not measured finely enough for less
_FORGIVEN_AT_FIRST, _FORGIVEN_FOR_EACH_SUCCESS = 3, 3
# An accepted solution may overflow an integer or an array on an input that the real tests lacked.
# This build then stops, or, being unoptimised, is likely to answer otherwise.
_CHECKED_BUILD = (
    "-O0",
    "-fsanitize=signed-integer-overflow,bounds",
    "-fsanitize-undefined-trap-on-error",
)


def reference_limits(problem: Problem, script: Script, config: Config, share: float) -> Limits:
    """This share of the time that the problem gives a solution in the script's language."""
    language = script.language or language_of(script.path, config)
    if language not in config.languages:  # reading it will say so
        return helper_limits(problem)
    seconds, memory = problem.limits.for_language(language, config.languages[language].bonus)
    memory = max(memory, _SMALLEST_MEMORY_MB)
    return structs.replace(helper_limits(problem), seconds=seconds * share, memory_mb=memory)


class Tolerance:
    """Drops a random input on which a helper crashes or hangs, unless nearly all of them fail."""

    def __init__(self) -> None:
        self._faults = self._successes = 0

    @contextmanager
    def attempt(self) -> Iterator[None]:
        try:
            with suppress(InvalidTest):
                yield
            self._successes += 1
        except ProblemError:
            self._faults += 1
            if self._faults > _FORGIVEN_AT_FIRST + _FORGIVEN_FOR_EACH_SUCCESS * self._successes:
                raise


class SecondOpinion:
    """Another accepted solution. It is asked only when a solution has failed.

    It has a say only if it agrees with the reference on most of the `usual_tests`. One that is
    broken on this machine would otherwise excuse every failure.
    """

    def __init__(
        self,
        candidates: Sequence[Helper],
        checker: Checker,
        usual_tests: Callable[[], list[Test]],
    ) -> None:
        self._candidates = candidates
        self._checker = checker
        self._usual_tests = usual_tests
        self._helper = Once(self._first_credible)

    @property
    def likeliest(self) -> Sequence[Helper]:
        """The program that will most likely be asked, if there is any."""
        return self._candidates[:1]

    @property
    def script(self) -> Script | None:
        helper = self._helper.get()
        return helper.script if helper else None

    def disputes(self, test: Test, verdict: Verdict) -> bool:
        """Whether it answers otherwise than the reference did, or not at all.

        A checked build says nothing about the time or the memory that an input needs.
        """
        is_about_limits = verdict in (Verdict.TLE, Verdict.MLE)
        if is_about_limits and all(helper.script.flags for helper in self._candidates):
            return False
        helper = self._helper.get()
        if helper is None or (is_about_limits and helper.script.flags):
            return False
        return not self._agrees(helper, test)

    def _agrees(self, helper: Helper, test: Test) -> bool:
        facts = helper.run(test.input)
        if helper.exceeded_limits(facts):
            return bool(helper.script.flags)  # a checked build is slow, and has found no fault
        if not facts.clean:
            return False
        return self._checker.check(test, facts.output).verdict in (Verdict.AC, Verdict.PE)

    def _first_credible(self) -> Helper | None:
        for helper in self._candidates:
            with suppress(ProblemError, MachineError):  # its language may not be installed
                helper.build()
                tests = self._usual_tests()
                if 2 * sum(self._agrees(helper, test) for test in tests) > len(tests):
                    return helper
        return None


def other_references(helpers: Helpers, problem: Problem, config: Config) -> list[Helper]:
    """The other accepted solutions, and then a checked build of the reference itself.

    The user's own reference overrules the problem's, and so has no rival.
    """
    reference = problem.reference
    accepted = [one.script for one in problem.solutions if one.verdicts == (Verdict.AC,)]
    if not (problem.is_imported and reference and reference in accepted) or problem.interactor:
        return []
    scripts = [script for script in accepted if script != reference]
    if reference.language in ("c", "cpp"):
        scripts.append(structs.replace(reference, flags=_CHECKED_BUILD))
    return [
        helpers.get("reference", script, reference_limits(problem, script, config, share=2))
        for script in scripts
    ]
