"""A problem at work: it makes inputs, validates them, answers them and checks outputs."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct, structs

from judge.blob import Blob
from judge.engine.session import Session
from judge.errors import JudgeError, ProblemError
from judge.problem.compare import ACCEPTED, Check, compare, compare_values
from judge.problem.model import Problem, Script, Test
from judge.sandbox.model import Limits
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.engine.helper import Helper
    from judge.engine.hosting import Hosts

_HELPER_SECONDS, _HELPER_MEMORY_MB, _HELPER_OUTPUT_MB = 10, 2048, 256


class Recipe(Struct, frozen=True):
    """One random input: the same recipe always gives the same one."""

    generator: str
    seed: int
    size: int  # only a problem's Python generators take it

    @property
    def name(self) -> str:
        return f"{self.generator}-{self.seed}"


class Generators(Struct, frozen=True):
    fixed: list[str] = []
    random: list[str] = []  # these take a seed
    max_size: int = 1
    dimensions: int = 1  # an input's length grows as its size to this power


class InvalidTest(Exception):
    """An input breaks the problem's constraints; the message says which."""


class Oracle:
    """Each piece starts when first needed. Safe to share between threads."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self.session = session
        self.problem = problem
        if problem.hooks or problem.tests or problem.solutions:
            session.sandbox.keep_private(problem.folder)
        seconds = max(
            _HELPER_SECONDS * (3 if problem.is_imported else 1), 3 * problem.limits.seconds
        )
        self._limits = Limits(seconds, _HELPER_MEMORY_MB, _HELPER_OUTPUT_MB)
        self._scripts: dict[str, Script] = {}
        for number, script in enumerate(problem.generators, 1):
            name = script.path.stem
            self._scripts[f"{name}{number}" if name in self._scripts else name] = script
        self.test_names: list[str] = []  # of the whole suite, once it is loaded
        self._measured_seconds = 0.0
        self._helpers: dict[tuple[str, Script], Helper] = {}
        self._locks: defaultdict[object, threading.Lock] = defaultdict(threading.Lock)
        self._hosts: Hosts | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for part in (*self._helpers.values(), self._hosts):
            if part:
                part.close()

    @property
    def can_answer(self) -> bool:
        problem = self.problem
        needs_none = problem.interactor and problem.hooks and not self._checks_reports
        return bool(problem.reference or problem.has_hook("solve") or needs_none)

    @property
    def can_validate(self) -> bool:
        problem = self.problem
        return bool(problem.validators or problem.description or problem.has_hook("valid"))

    @property
    def _checks_reports(self) -> bool:
        """Whether the file that an interactor writes is checked in its turn."""
        return bool(self.problem.checker or self.problem.has_hook("check"))

    def limits(self, language: str) -> Limits:
        """A solution's limits."""
        limits, rules = self.session.limits(self.problem, language), self.problem.limits
        if rules.output_mb:
            limits = structs.replace(limits, output_mb=rules.output_mb)
        seconds = self.measured_seconds()
        return structs.replace(limits, seconds=seconds) if seconds else limits

    def measured_seconds(self) -> float:
        """The time limit, if neither the problem nor the call states one; otherwise zero."""
        is_needed = self.problem.limits.calibration and not self.session.override.time_limit
        if is_needed and not self._measured_seconds:
            from judge.engine.calibration import measured_time_limit

            self._measured_seconds = measured_time_limit(self)
        return self._measured_seconds

    @cached_property
    def generators(self) -> Generators:
        if self._scripts or not self.problem.hooks:
            return Generators(random=list(self._scripts))
        return Generators(*self._ask("generators"))

    def helper(self, role: str, script: Script) -> "Helper":
        from judge.engine.helper import Helper

        script = structs.replace(script, arguments=())
        with self._locks[role, script]:
            if (role, script) not in self._helpers:
                signature = self.problem.signature if role == "reference" else None
                self._helpers[role, script] = Helper(
                    self.session, role, script, self._limits, signature
                )
            return self._helpers[role, script]

    def build_helpers(self) -> None:
        """Compile side by side what a search is about to need."""
        problem = self.problem
        makers = [("generator", script) for script in problem.generators]
        self.build([*makers, *(self.answerers if makers or problem.hooks else ()), *self.judges])

    def build(self, needed: Iterable[tuple[str, Script]]) -> None:
        """Compile these programs side by side; each is given with its role."""
        distinct = {(role, script.path): (role, script) for role, script in needed}
        list(self.session.map(lambda job: self.helper(*job), list(distinct.values())))

    def ready_to_answer(self) -> bool:
        """Build what shrinking needs, outside its time budget. False if that fails."""
        try:
            self.build(self.answerers)
        except JudgeError:
            return False
        return True

    @property
    def answerers(self) -> list[tuple[str, Script]]:
        """The programs that turn a new input into a test."""
        reference = [("reference", self.problem.reference)] if self.problem.reference else []
        return [*(("validator", script) for script in self.problem.validators), *reference]

    @property
    def judges(self) -> list[tuple[str, Script]]:
        """The programs that decide whether a solution is right."""
        roles = {"checker": self.problem.checker, "interactor": self.problem.interactor}
        return [(role, script) for role, script in roles.items() if script]

    def test(self, name: str, given: Blob, fresh: bool = True, validate: bool = True) -> Test:
        """The test with this input. Raises `InvalidTest`."""
        problem = self.problem
        if not self.can_answer:
            raise ProblemError(f"problem {problem.id} has no reference solver to answer {name}")
        with _blaming(given):
            solves = not problem.reference and problem.has_hook("solve")
            answer = self._admit(name, given, validate, solves)
            if not problem.reference:
                return Test(name, given, Blob(answer.encode()))
            return self._answered_by(problem.reference, Test(name, given, Blob()), fresh)

    def validate(self, name: str, given: Blob) -> None:
        """Raises `InvalidTest`."""
        self._admit(name, given, by_programs=True, solves=False)

    def _admit(self, name: str, given: Blob, by_programs: bool, solves: bool) -> str:
        """The host validates and solves in one call, so this gives its answer too."""
        problem = self.problem
        refusal, answer = self._refusal(name, given) if by_programs else "", ""
        if not refusal and (solves or problem.description or problem.has_hook("valid")):
            refusal, answer = self._ask("solve", given.text(), solves)
        if refusal:
            raise InvalidTest(refusal)
        return answer

    def _refusal(self, name: str, given: Blob) -> str:
        """An input is legal under its own group's validators, or under the problem's."""
        refusal = ""
        for scripts in dict.fromkeys(self.problem.terms_of(n).validators for n in (name, "")):
            reasons = (self.helper("validator", s).refusal(given, s.arguments) for s in scripts)
            if not (refusal := next(filter(None, reasons), "")):
                break
        return refusal

    def _answered_by(self, script: Script, test: Test, fresh: bool) -> Test:
        problem, reference = self.problem, self.helper("reference", script)
        if problem.interactor:
            return structs.replace(test, answer=self._report_on(reference, test))
        answer = reference.output(test.input, fresh=fresh)
        test = structs.replace(test, answer=answer, from_warm_run=not fresh)
        # A Kattis answer file need not look like an output, so an output may not serve as one.
        if problem.checker and problem.checker.protocol == "kattis":
            self._require_right(reference, self.check(test, answer))
        return test

    def _report_on(self, reference: "Helper", test: Test) -> Blob:
        """What the interactor writes after talking to the reference."""
        from judge.engine.interaction import interact

        command = reference.program.command(self._limits)
        exchange = interact(self, test, command, self._limits, self.session.cores.shared())
        if not exchange.clean:
            raise reference.failure(exchange, test.input)
        self._require_right(reference, exchange.check)
        return exchange.output

    def _require_right(self, reference: "Helper", check: Check) -> None:
        if check.verdict is not Verdict.AC:
            raise ProblemError(f"{reference.title} gets {check.verdict}: {check.reason}")

    def generated_test(
        self, name: str, given: Blob, fresh: bool = True, validate: bool = True
    ) -> Test:
        try:
            return self.test(name, given, fresh, validate)
        except InvalidTest as error:
            raise ProblemError(f"the input of {name} is invalid: {error}", given.text()) from error

    def fixed_inputs(self, generator: str) -> list[Blob]:
        return [Blob(text.encode()) for text in self._ask("fixed_inputs", generator)]

    def random_input(self, recipe: Recipe, fresh: bool = False) -> Blob | None:
        if script := self._scripts.get(recipe.generator):
            return self.helper("generator", script).output(
                Blob(), [*script.arguments, str(recipe.seed)], fresh
            )
        (made,) = self._hosted_cases([recipe], answered=False)
        return made and Blob(made[0].encode())

    def random_tests(self, recipes: Sequence[Recipe]) -> Iterator[Test | None]:
        """A test for each recipe, or None where it gave no valid input."""
        problem = self.problem
        if problem.has_hook("solve") and not (self._scripts or self.answerers):
            try:
                cases = self._hosted_cases(recipes, answered=True)
            except ProblemError:
                pass  # one at a time, the fault comes in its turn and with its input
            else:
                for recipe, case in zip(recipes, cases, strict=True):
                    yield case and Test(recipe.name, Blob(case[0].encode()), Blob(case[1].encode()))
                return
        for recipe in recipes:
            yield self.random_test(recipe.name, recipe)

    def random_test(self, name: str, recipe: Recipe, fresh: bool = False) -> Test | None:
        given = self.random_input(recipe, fresh)
        if given is None:
            return None
        with suppress(InvalidTest):
            return (self.test if self.problem.is_imported else self.generated_test)(
                name, given, fresh
            )
        return None

    def check(self, test: Test, output: Blob) -> Check:
        problem = self.problem
        if problem.checker:
            from judge.engine.checkers import run_checker

            checker = self.helper("checker", problem.checker)
            return run_checker(checker, test, output, problem.terms_of(test.name))
        if problem.has_hook("check"):
            with _blaming(test.input):
                reason = self._ask("check", test.input.text(), output.text(), test.answer.text())
            return ACCEPTED if reason is None else Check(Verdict.WA, reason)
        if problem.interactor:
            return ACCEPTED
        rules = problem.terms_of(test.name).comparison
        return (compare_values if problem.signature else compare)(output, test.answer, rules)

    def _hosted_cases(self, recipes: Sequence[Recipe], answered: bool) -> Any:
        plain = [(recipe.generator, recipe.seed, recipe.size) for recipe in recipes]
        return self._ask("random_cases", plain, answered)

    def _ask(self, method: str, *arguments: object) -> Any:
        from judge.engine.hosting import Hosts

        with self._locks["hosts"]:
            self._hosts = self._hosts or Hosts(self.session, self.problem, self._limits)
        return self._hosts.ask(method, *arguments)


@contextmanager
def _blaming(given: Blob) -> Iterator[None]:
    """Attach the input to a fault of the problem."""
    try:
        yield
    except ProblemError as error:
        error.failing_input = error.failing_input or given.text()
        raise
