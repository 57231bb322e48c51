"""A problem at work: who generates, validates, solves and checks for it.

Each role is resolved once, here. Nothing above asks whether it is hosted or a program.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from judge.blob import Blob
from judge.engine.roles import builtin, hosted, programs
from judge.engine.roles.helper import Helper, Helpers
from judge.engine.roles.interaction import Interactor
from judge.engine.roles.interfaces import (
    Checker,
    Draft,
    Generator,
    InvalidTest,
    Recipe,
    Role,
    Solver,
    Validator,
)
from judge.engine.roles.trust import SecondOpinion, Tolerance, other_references, reference_limits
from judge.engine.session import Session
from judge.errors import ProblemError
from judge.problem.compare import Check
from judge.problem.model import Problem, Test
from judge.problem.pairs import read_input
from judge.verdict import Verdict

# The shares of a solution's time limit in which the reference must answer an input.
_TIMELY = 3  # one from another judge's generator
_WELL_INSIDE = 0.4  # one derived from the validator, which slower right solutions must pass too
_USUAL_TESTS = 5


class Roles:
    """No process starts until it is needed. Safe to share between threads."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self.session = session
        self.problem = problem
        if problem.hooks or problem.tests or problem.solutions:
            session.sandbox.keep_private(problem.folder)
        self.helpers = Helpers(session, problem)
        self._hosts = hosted.Hosts(session, problem)
        self.interactor = self._resolve_interactor()
        self.checker = self._resolve_checker()
        if problem.allows_unanswered:
            self.checker = builtin.StoredAnswerChecker(problem, self.checker)
        self.solver = self._resolve_solver()
        self._timely_solver = self._resolve_solver(share=_TIMELY)
        self._swift_solver = self._resolve_solver(share=_WELL_INSIDE)
        others = other_references(self.helpers, problem, session.config)
        self._second_opinion = SecondOpinion(others, self.checker, self._usual_tests)
        self._tolerance = Tolerance()
        self._official = {t.name for t in problem.tests if t.answer or problem.lists_all_tests}
        self.validators = self._resolve_validators()
        is_all_hosted = isinstance(self.solver, hosted.HostedSolver) and not problem.validators
        self.generator = self._resolve_generator(is_all_hosted)
        self.description = None
        if problem.description and problem.hooks:
            self.description = hosted.HostedDescription(self._hosts, answers=is_all_hosted)
        # The host validates whatever it solves, so it need not be asked twice.
        self._validators_before_solving = self.validators
        if isinstance(self.solver, hosted.HostedSolver):
            self._validators_before_solving = [v for v in self.validators if v.helpers]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.helpers.close()
        self._hosts.close()

    def build(self, *roles: Role | None) -> None:
        """Compile side by side the programs that these roles are about to need."""
        self.helpers.build(helpers_of(*roles))

    def build_all(self, expects_failure: bool = False) -> None:
        """With `expects_failure`, build in the background also what confirming one takes."""
        roles = (self.generator, self.solver, *self.validators, self.checker, self.interactor)
        for helper in self._second_opinion.likeliest if expects_failure else ():
            self.session.beside_the_workers(helper.build)
        self.build(*roles)

    def validate(self, name: str, given: Blob) -> None:
        """Raises `InvalidTest`."""
        _require_legal(self.validators, name, given)

    def test(self, name: str, given: Blob, probing: bool = False, validate: bool = True) -> Test:
        """The test with this input. Raises `InvalidTest`."""
        return self._test(self.solver, name, given, probing, validate)

    def generated_test(
        self, name: str, given: Blob, probing: bool = False, validate: bool = True
    ) -> Test:
        """The test with an input that the problem made, and is to blame for."""
        try:
            return self.test(name, given, probing, validate)
        except InvalidTest as error:
            raise ProblemError(f"the input of {name} is invalid: {error}", given.text()) from error

    def random_tests(self, recipes: Sequence[Recipe], probing: bool = True) -> Iterator[Test]:
        """A test for each recipe that gives a valid input."""
        if self.problem.is_imported:
            yield from self._imported_tests(recipes, probing)
            return
        for recipe, draft in zip(recipes, self.generator.draw(recipes, probing), strict=True):
            if draft:
                yield self.completed(recipe.name, draft, probing)

    def completed(self, name: str, draft: Draft, probing: bool = False) -> Test:
        if draft.answer is None:
            return self.generated_test(name, draft.input, probing)
        return Test(name, draft.input, draft.answer)

    def derived_test(self, name: str, given: Blob, probing: bool) -> Test | None:
        """None unless the input is legal, and the reference answers it well inside the limits."""
        try:
            return self._test(self._swift_solver, name, given, probing)
        except (InvalidTest, ProblemError):
            return None

    @property
    def random_seconds(self) -> float:
        """The CPU time that has gone into another judge's random inputs."""
        generator = self.generator if self.problem.is_imported else None
        return _cpu_seconds(generator, self._timely_solver)

    @property
    def derived_seconds(self) -> float:
        """The CPU time that has gone into answering derived inputs."""
        return _cpu_seconds(self._swift_solver)

    def is_disputed(self, test: Test, verdict: Verdict = Verdict.WA) -> bool:
        """Whether the answer is in doubt, so that this failure counts against nobody."""
        if test.name in self._official:
            return False
        return self._second_opinion.disputes(test, verdict)

    def answerers(self, test_name: str) -> tuple[str, ...]:
        """The accepted solutions on whose word alone a test's answer rests, by file name."""
        problem = self.problem
        is_borrowed = any(one.script == problem.reference for one in problem.solutions)
        if not (problem.is_imported and is_borrowed) or test_name in self._official:
            return ()
        scripts = (problem.reference, self._second_opinion.script)
        return tuple(script.path.name for script in scripts if script and not script.flags)

    def check(self, test: Test, output: Blob) -> Check:
        with _blaming(test.input):
            return self.checker.check(test, output)

    def _test(
        self, solver: Solver | None, name: str, given: Blob, probing: bool, validate: bool = True
    ) -> Test:
        if solver is None:
            raise ProblemError(
                f"problem {self.problem.id} has no reference solver to answer {name}"
            )
        with _blaming(given):
            _require_legal(self._validators_before_solving if validate else [], name, given)
            return solver.answer(name, given, probing)

    def _imported_tests(self, recipes: Sequence[Recipe], probing: bool) -> Iterator[Test]:
        """Nobody here can mend another judge's programs, so a seed that fails is passed over."""
        for recipe in recipes:
            tests = []
            with self._tolerance.attempt():
                for draft in filter(None, self.generator.draw([recipe], probing)):
                    tests.append(self._test(self._timely_solver, recipe.name, draft.input, probing))
            yield from tests

    def _usual_tests(self) -> list[Test]:
        """A few tests of the problem's own: stored ones, and then generated ones."""
        problem, names = self.problem, self.generator.catalogue.random[:1]
        files = [(test.name, test.input) for test in problem.tests if isinstance(test.input, Path)]
        stored = [
            self.test(name, read_input(path, problem), validate=False)
            for name, path in files[:_USUAL_TESTS]
        ]
        recipes = [Recipe(name, seed, size=0) for name in names for seed in range(_USUAL_TESTS)]
        return [*stored, *self.random_tests(recipes, probing=False)]

    def _resolve_interactor(self) -> Interactor | None:
        script = self.problem.interactor
        return Interactor(self.helpers.get("interactor", script), self.problem) if script else None

    def _resolve_checker(self) -> Checker:
        problem = self.problem
        if problem.checker:
            return programs.ProgramChecker(self.helpers.get("checker", problem.checker), problem)
        if problem.has_hook("check"):
            return hosted.HostedChecker(self._hosts)
        return builtin.NoChecker() if problem.interactor else builtin.ComparingChecker(problem)

    def _resolve_solver(self, share: float | None = None) -> Solver | None:
        """With a `share`, a reference program gets that much of a solution's time limit."""
        problem = self.problem
        if problem.reference:
            limits = None
            if share and not problem.small_inputs_only:
                limits = reference_limits(problem, problem.reference, self.session.config, share)
            reference = self.helpers.get("reference", problem.reference, limits)
            if self.interactor:
                return programs.InteractiveSolver(reference, self.interactor)
            is_kattis = problem.checker and problem.checker.protocol == "kattis"
            return programs.ProgramSolver(reference, self.checker if is_kattis else None)
        if problem.has_hook("solve"):
            return hosted.HostedSolver(self._hosts)
        if problem.hooks and isinstance(self.checker, builtin.NoChecker):
            return builtin.NoSolver()
        return builtin.NoSolver() if problem.allows_unanswered else None

    def _resolve_validators(self) -> list[Validator]:
        validators: list[Validator] = []
        if self.problem.validators:
            validators.append(programs.ProgramValidator(self.helpers, self.problem))
        if self.problem.description or self.problem.has_hook("valid"):
            validators.append(hosted.HostedValidator(self._hosts))
        return validators

    def _resolve_generator(self, is_all_hosted: bool) -> Generator:
        problem = self.problem
        if problem.generators or not problem.hooks:
            return programs.ProgramGenerator(self.helpers, problem)
        return hosted.HostedGenerator(self._hosts, answers=is_all_hosted)


def helpers_of(*roles: Role | None) -> list[Helper]:
    """The programs that fill these roles."""
    return [helper for role in roles if role for helper in role.helpers]


def _cpu_seconds(*roles: Role | None) -> float:
    return sum(helper.cpu_seconds for helper in helpers_of(*roles))


def _require_legal(validators: Sequence[Validator], name: str, given: Blob) -> None:
    for validator in validators:
        if refusal := validator.refusal(name, given):
            raise InvalidTest(refusal)


@contextmanager
def _blaming(given: Blob) -> Iterator[None]:
    """Attach the input to a fault of the problem."""
    try:
        yield
    except ProblemError as error:
        error.failing_input = error.failing_input or given.text()
        raise
