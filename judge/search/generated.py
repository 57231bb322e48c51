"""The tests of a problem that take a program to make."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec import structs

from judge.blob import Blob
from judge.engine.roles import Roles, helpers_of
from judge.engine.roles.interfaces import Draft, Recipe, Role
from judge.errors import ProblemError
from judge.problem.messages import PATTERNED, RANDOM
from judge.problem.model import Problem, Script, StoredTest, Test
from judge.problem.pairs import read_input, read_test_file

_GENERATED_SIZES = (4, 15, 60)
_SEEDS_A_PROGRAM, _SEEDS_IN_ALL = 10, 30
_SEED_STEP = 2_654_435_761

Job = Callable[[], list[Test]]
Drafts = Callable[[], dict[str, Draft]]


def has_unlisted_tests(roles: Roles) -> bool:
    """Whether generators add tests to those that the problem lists."""
    problem = roles.problem
    has_generators = problem.generators or (problem.hooks and roles.solver)
    return bool(has_generators) and not problem.lists_all_tests


def has_described_tests(roles: Roles) -> bool:
    """Generator programs take the place of the tests that a description gives."""
    return bool(roles.description) and has_unlisted_tests(roles) and not roles.problem.generators


def generate_tests(
    roles: Roles, samples_only: bool = False, with_described: bool = True
) -> Iterator[Test]:
    """Without `with_described`, only those that the problem's own code makes."""
    problem = roles.problem
    listed = (test for test in problem.tests if test.sample or not samples_only)
    lacking = [test for test in listed if not (test.answer and isinstance(test.input, Path))]
    generates = has_unlisted_tests(roles) and not samples_only
    unanswered = [f"test {test.name}" for test in lacking if not test.answer]
    if not roles.solver and (unanswered or generates):
        raise _no_reference(problem, next(iter(unanswered), "generated inputs"))
    _build(roles, lacking, generates)
    jobs: list[Job] = [partial(_completed, roles, test) for test in lacking]
    jobs += _generator_jobs(roles) if generates else []
    if generates and with_described and roles.description and has_described_tests(roles):
        large: list[Drafts] = [partial(roles.description.large_drafts, name) for name in PATTERNED]
        for drafts in (large[0], roles.description.small_drafts, *large[1:]):  # the longest first
            jobs.append(partial(_described, roles, drafts))
    named, seen = {test.name for test in lacking}, set[int]()
    for made in roles.session.map(lambda job: job(), jobs):
        for test in made:
            identity = hash(test.input.read())
            # A subtask may count on a test that repeats another.
            if test.name in named or problem.subtasks or identity not in seen:
                seen.add(identity)
                yield test


def _no_reference(problem: Problem, inputs: str) -> ProblemError:
    lines = [
        f"problem {problem.id} has no answer for {inputs}, and no reference solver to give one",
        *problem.omitted,
        f"`judge add {problem.id} --ref FILE` gives an added problem one",
    ]
    if any(test.sample and test.answer for test in problem.tests):
        lines.append("--samples runs the samples alone")
    return ProblemError("\n".join(lines))


def _build(roles: Roles, lacking: list[StoredTest], generates: bool) -> None:
    """Compile side by side what making and running these tests will take, and nothing else."""
    needed: list[Role | None] = [roles.checker, roles.interactor]
    if generates:
        needed = [roles.generator, *roles.validators, roles.solver, *needed]
    elif not all(test.answer for test in lacking):
        needed.append(roles.solver)
    scripts = [test.input for test in lacking if isinstance(test.input, Script)]
    makers = [roles.helpers.get("generator", script) for script in scripts]
    roles.helpers.build([*makers, *helpers_of(*needed)])


def _generator_jobs(roles: Roles) -> list[Job]:
    generators = roles.generator.catalogue
    if not generators.sized:
        seeds = max(2, min(_SEEDS_A_PROGRAM, _SEEDS_IN_ALL // len(generators.random)))
        # testlib makes nearly the same first choices from seeds 1, 2, 3, so spread them.
        return [
            partial(_random, roles, f"{name}-{n}", Recipe(name, n * _SEED_STEP % 2**31, 0))
            for name in generators.random
            for n in range(1, seeds + 1)
        ]
    largest = generators.max_size
    jobs: list[Job] = [partial(_fixed, roles, name) for name in generators.fixed]
    for name in generators.random:
        sizes = enumerate(() if name == RANDOM else _GENERATED_SIZES, 1)
        recipes = [Recipe(name, seed, min(size, largest)) for seed, size in sizes]
        jobs += [partial(_random, roles, recipe.name, recipe) for recipe in recipes]
    return jobs


def _completed(roles: Roles, stored: StoredTest) -> list[Test]:
    """A test that its problem lists, with whichever half is not kept as a file."""
    if isinstance(stored.input, Script):
        given = roles.helpers.get("generator", stored.input).output(Blob(), stored.input.arguments)
    elif stored.input:
        given = read_input(stored.input, roles.problem)
    else:
        given = Blob()
    if stored.answer:
        return [Test(stored.name, given, read_test_file(stored.answer), stored.sample)]
    # Another judge has already validated the tests that its package lists.
    test = roles.generated_test(stored.name, given, validate=bool(roles.problem.hooks))
    return [structs.replace(test, sample=stored.sample)]


def _described(roles: Roles, drafts: Drafts) -> list[Test]:
    return [roles.completed(name, draft) for name, draft in drafts().items()]


def _fixed(roles: Roles, generator: str) -> list[Test]:
    inputs = roles.generator.fixed_inputs(generator)
    names = [f"{generator}-{n + 1}" if len(inputs) > 1 else generator for n in range(len(inputs))]
    return list(map(roles.generated_test, names, inputs))


def _random(roles: Roles, name: str, recipe: Recipe) -> list[Test]:
    return [
        structs.replace(test, name=name) for test in roles.random_tests([recipe], probing=False)
    ]
