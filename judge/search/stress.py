"""`judge stress`: search for an input that a solution fails on, then shrink it."""

import math
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice

from msgspec import structs

from judge.blob import Blob
from judge.engine.judging import FATAL_ERRORS, ended_by
from judge.engine.progress import Progress, quietly
from judge.engine.results import Judgement, Search, TestRun
from judge.engine.roles import Roles
from judge.engine.roles.interfaces import InvalidTest, Recipe
from judge.engine.runner import Runner
from judge.errors import ProblemError, UsageError
from judge.problem.model import Test
from judge.search import schedule
from judge.search.assess import with_example
from judge.search.loop import Batch, Budget, Searcher, failure_on
from judge.search.reduce import SHRINKABLE, reduce
from judge.search.saved import OWN, Saved
from judge.search.suite import Suite
from judge.toolchain.source import Source
from judge.verdict import Verdict

DEFAULT_SECONDS = 10
SHRINK_SECONDS = 20
_RANDOM_BEFORE_TESTS = 256
_DRAWN_BATCHES_A_TURN, _TURNS_FOR_LARGE = 8, 4
_TRIES_FOR_SMALLER, _SECONDS_FOR_SMALLER = 400, 5


def stress(
    suite: Suite,
    source: Source,
    *,
    seed: int | None = None,
    cases: int | None = None,
    seconds: float | None = None,
    remember: bool = True,
    shrink_seconds: float = SHRINK_SECONDS,
    progress: Progress = quietly,
) -> Search:
    """Search until `cases` or `seconds` run out, then shrink the first failure in the schedule.

    With `remember`, saved counterexamples are tried first, and a new one is saved.
    """
    budget = _budget(cases, seconds)
    seed = int.from_bytes(os.urandom(3)) if seed is None else seed
    saved = Saved(suite.roles, source) if remember else None
    searcher = Searcher(budget, progress)
    judgement = Judgement(verdict=Verdict.AC, problem=suite.problem.id, language=source.language)
    try:
        progress("compiling", 0, None)
        building = suite.session.submit(lambda: suite.build(source))
        suite.roles.build_all(expects_failure=True)
        judgement = structs.replace(judgement, leniencies=building.result().leniencies)
        with suite.runner(building.result()) as runner:
            failure = searcher.find(runner, _batches(suite, saved, seed, budget))
        if failure is None:
            _require_a_search(suite, searcher.cases, seed)
        else:
            progress("shrinking", 0, None)
            with suite.runner(runner.program) as runner:
                is_known = failure.test.name == OWN  # so it is already as small as it gets
                if not (is_known or suite.roles.validators) and failure.verdict in SHRINKABLE:
                    failure = _smallest_generated(runner, failure, seed, searcher.cases)
                example = reduce(runner, failure, 0 if is_known else shrink_seconds)
            example = saved.keep(example) if example and saved else example
            failed = structs.replace(
                judgement, verdict=failure.verdict, reason=failure.result.reason
            )
            judgement = with_example(failed, example)
    except FATAL_ERRORS as error:
        judgement = ended_by(error, suite.problem, source.language)
    fields = structs.asdict(structs.replace(judgement, cases=searcher.cases))
    return Search(**fields, seed=seed, seconds=searcher.seconds)


def _budget(cases: int | None, seconds: float | None) -> Budget:
    if not all(value is None or value > 0 for value in (cases, seconds)):
        raise UsageError("the cases and the time must be above 0")
    if cases is None and seconds is None:
        return Budget(seconds=DEFAULT_SECONDS)
    return Budget(cases or math.inf, seconds or math.inf)


def _batches(suite: Suite, saved: Saved | None, seed: int, budget: Budget) -> Iterator[Batch]:
    """Saved inputs, tiny random ones, the problem's own tests, then random ones without end."""
    roles, problem = suite.roles, suite.problem
    if saved and roles.solver:
        for name, given in saved.inputs():
            yield Batch(partial(_replay, roles, name, given), is_judged=True)
    recipes = schedule.recipes_of(roles, seed)
    opening = islice(recipes, int(min(_RANDOM_BEFORE_TESTS, budget.cases / 2)))
    for some in schedule.batches(opening):
        yield Batch(partial(roles.random_tests, some))
    # Tests from generator programs are more of the same, and a brute force cannot answer any.
    if not problem.small_inputs_only and (problem.tests or not problem.generators):
        for test in suite.own_tests():
            yield Batch(partial(iter, [test]), is_judged=True)
        for cases in schedule.batches(iter(suite.described().cases), start=16):
            yield Batch(partial(iter, cases))
    drawn = (Batch(partial(roles.random_tests, s)) for s in schedule.batches(recipes, start=16))
    yield from _with_derived(suite, drawn, seed) if suite.deriver.is_possible else drawn


def _with_derived(suite: Suite, drawn: Iterator[Batch], seed: int) -> Iterator[Batch]:
    """The cached derived tests, then new ones in turn with the batches that are `drawn`."""
    derived = suite.derived()
    for some in schedule.batches(iter(derived.small), start=16):
        yield Batch(partial(iter, some))
    for test in derived.listed:
        yield Batch(partial(iter, [test]), is_judged=True)
    examples = suite.own_tests()
    for turn in count(1) if derived.listed else ():
        yield from islice(drawn, _DRAWN_BATCHES_A_TURN)
        is_large = turn % _TURNS_FOR_LARGE == 0
        yield Batch(partial(suite.deriver.fresh, examples, seed + turn, is_large))
    yield from drawn


def _replay(roles: Roles, name: str, given: Blob) -> Iterator[Test]:
    with suppress(InvalidTest):  # the problem has changed since
        yield roles.test(name, given)


def _require_a_search(suite: Suite, cases: int, seed: int) -> None:
    """Passing the stored tests, or nothing at all, must not be taken for passing a search."""
    roles = suite.roles
    if not cases:
        raise ProblemError(f"no generator of problem {roles.problem.id} gave a valid input")
    if not (roles.solver and (roles.generator.catalogue.random or suite.derived().listed)):
        piece, option = ("generator", "--gen") if roles.solver else ("reference", "--ref")
        lack = (
            f"the tests of problem {roles.problem.id} pass, but it has no {piece} "
            f"to search with; give {option}"
        )
        raise ProblemError("\n".join([lack, *roles.problem.omitted]))
    if roles.problem.small_inputs_only and not roles.interactor:  # the user's own reference
        tests = roles.random_tests(list(islice(schedule.recipes_of(roles, seed), cases)))
        if not any(test.answer.read().strip() for test in tests):
            raise ProblemError("the reference prints nothing on any input, so nothing was compared")


def _smallest_generated(runner: Runner, failure: TestRun, seed: int, tried: int) -> TestRun:
    """With no validator to vouch for an edit, look for a smaller input as it was generated."""
    roles, deadline = runner.roles, time.monotonic() + _SECONDS_FOR_SMALLER
    recipes = list(islice(schedule.recipes_of(roles, seed), tried, tried + _TRIES_FOR_SMALLER))

    def draw(recipe: Recipe) -> Blob | None:
        if time.monotonic() > deadline:
            return None
        with suppress(ProblemError):  # a seed on which the generator fails
            (draft,) = roles.generator.draw([recipe], probing=True)
            return draft.input if draft else None
        return None

    inputs = zip(recipes, roles.session.map(draw, recipes), strict=True)
    to_beat = _length(failure.test.input)
    smaller = {recipe.name: given for recipe, given in inputs if given and _length(given) < to_beat}
    for name in sorted(smaller, key=lambda name: _length(smaller[name])):
        if time.monotonic() > deadline + _SECONDS_FOR_SMALLER:
            break
        if found := failure_on(runner, roles.test(name, smaller[name])):
            return found
    return failure


def _length(given: Blob) -> tuple[int, int]:
    """An input's length for sorting: in tokens, then in bytes."""
    return len(given.read().split()), given.size
