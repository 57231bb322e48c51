"""A problem's tests: the stored ones, and those that are generated once and cached."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import msgspec

from judge.blob import Blob
from judge.engine.audit import require_sound
from judge.engine.oracle import Oracle, Recipe
from judge.errors import ProblemError
from judge.problem.model import Problem, Script, StoredTest, Test
from judge.problem.pairs import read_input, read_test_file

# Several small sizes, since a fault that shows on a small test is the easiest to read.
_DESCRIBED_SIZES = (2, 3, 5, 8, 12, 20, 50, 200)
_GENERATED_SIZES = (4, 15, 60)
_SEEDS_A_PROGRAM, _SEEDS_IN_ALL = 10, 30
_SEED_STEP = 2_654_435_761

Job = Callable[[], list[Test]]


def load_tests(oracle: Oracle, samples_only: bool = False) -> list[Test]:
    """Stored tests in their order, then generated ones from the smallest up."""
    problem = oracle.problem
    wanted = [test for test in problem.tests if test.sample or not samples_only]
    tests = stored_tests(problem, samples_only)
    require_sound(oracle, tests)
    if len(tests) < len(wanted) or (_generates(oracle) and not samples_only):
        tests += _cached(oracle, samples_only)
    if not tests:
        raise ProblemError(f"problem {problem.id} has no {'samples' if samples_only else 'tests'}")
    oracle.build(oracle.judges)
    oracle.measured_seconds()
    tests.sort(key=lambda test: not test.sample)
    if not samples_only:
        oracle.test_names = [test.name for test in tests]
    return tests


def stored_tests(problem: Problem, samples_only: bool = False) -> list[Test]:
    """Those that need no program to be run."""
    return [
        Test(test.name, read_input(test.input, problem), read_test_file(test.answer), test.sample)
        for test in problem.tests
        if isinstance(test.input, Path) and test.answer and (test.sample or not samples_only)
    ]


def generate_tests(oracle: Oracle, samples_only: bool = False) -> Iterator[Test]:
    """Every test that takes a program to make."""
    problem = oracle.problem
    listed = (test for test in problem.tests if test.sample or not samples_only)
    lacking = [test for test in listed if not (test.answer and isinstance(test.input, Path))]
    generates = _generates(oracle) and not samples_only
    unanswered = [f"test {test.name}" for test in lacking if not test.answer]
    if not oracle.can_answer and (unanswered or generates):
        raise _no_reference(problem, next(iter(unanswered), "generated inputs"))
    oracle.build(_needed(oracle, lacking, generates))
    jobs: list[Job] = [partial(_completed, oracle, test) for test in lacking]
    jobs += _generator_jobs(oracle) if generates else []
    named, seen = {test.name for test in lacking}, set[int]()
    for made in oracle.session.map(lambda job: job(), jobs):
        for test in made:
            identity = hash(test.input.read())
            # A subtask may count on a test that repeats another.
            if test.name in named or problem.subtasks or identity not in seen:
                seen.add(identity)
                yield test


def _no_reference(problem: Problem, inputs: str) -> ProblemError:
    lines = [
        f"problem {problem.id} has no answer for {inputs}, and no reference solver to give one"
    ]
    has_samples = any(test.sample and test.answer for test in problem.tests)
    advice = ["--samples runs the samples alone"] * has_samples
    return ProblemError("\n".join([*lines, *problem.omitted, *advice]))


def _generates(oracle: Oracle) -> bool:
    """Whether there are tests beyond those that the problem lists."""
    problem = oracle.problem
    has_generators = problem.generators or (problem.hooks and oracle.can_answer)
    return bool(has_generators) and not problem.lists_all_tests


def _needed(oracle: Oracle, lacking: list[StoredTest], generates: bool) -> list[tuple[str, Script]]:
    """The programs that making these tests and running them will take, and no others."""
    makers = [test.input for test in lacking if isinstance(test.input, Script)]
    if generates:
        makers, answerers = [*makers, *oracle.problem.generators], oracle.answerers
    elif all(test.answer for test in lacking):
        answerers = []
    else:
        answerers = [(role, script) for role, script in oracle.answerers if role == "reference"]
    return [*(("generator", script) for script in makers), *oracle.judges, *answerers]


def _cached(oracle: Oracle, samples_only: bool) -> list[Test]:
    def fill(folder: Path) -> None:
        index = []
        for number, test in enumerate(generate_tests(oracle, samples_only)):
            test.input.save(folder / f"{number}.in")
            test.answer.save(folder / f"{number}.out")
            index.append((test.input.size, number, test.name, test.sample))
        (folder / "index.json").write_bytes(msgspec.json.encode(sorted(index)))

    kind = "samples" if samples_only else "tests"
    folder = oracle.session.cache.entry(kind, oracle.problem.fingerprint, fill)
    return [
        Test(name, Blob(folder / f"{number}.in"), Blob(folder / f"{number}.out"), sample)
        for _, number, name, sample in msgspec.json.decode((folder / "index.json").read_bytes())
    ]


def _generator_jobs(oracle: Oracle) -> list[Job]:
    generators = oracle.generators
    if oracle.problem.generators:
        seeds = max(2, min(_SEEDS_A_PROGRAM, _SEEDS_IN_ALL // len(generators.random)))
        # testlib makes nearly the same first choices from seeds 1, 2, 3, so spread them.
        return [
            partial(_random, oracle, f"{name}-{n}", Recipe(name, n * _SEED_STEP % 2**31, 0))
            for name in generators.random
            for n in range(1, seeds + 1)
        ]
    largest = generators.max_size
    recipes = [Recipe("largest", 1, largest)] if oracle.problem.description else []
    for name in generators.random:
        sizes = _DESCRIBED_SIZES if name == "random" else _GENERATED_SIZES
        recipes += [Recipe(name, seed, min(size, largest)) for seed, size in enumerate(sizes, 1)]
    jobs: list[Job] = [partial(_fixed, oracle, name) for name in generators.fixed]
    return jobs + [
        partial(_random, oracle, r.name.replace("largest-1", "largest"), r) for r in recipes
    ]


def _completed(oracle: Oracle, stored: StoredTest) -> list[Test]:
    """A test that its problem lists, with whichever half is not kept as a file."""
    if isinstance(stored.input, Script):
        maker = oracle.helper("generator", stored.input)
        given = maker.output(Blob(), stored.input.arguments, fresh=True)
    else:
        given = read_input(stored.input, oracle.problem) if stored.input else Blob()
    if stored.answer:
        return [Test(stored.name, given, read_test_file(stored.answer), stored.sample)]
    # Another judge has already validated the tests that its package lists.
    test = oracle.generated_test(stored.name, given, validate=bool(oracle.problem.hooks))
    return [msgspec.structs.replace(test, sample=stored.sample)]


def _fixed(oracle: Oracle, generator: str) -> list[Test]:
    inputs = oracle.fixed_inputs(generator)
    names = [f"{generator}-{n + 1}" if len(inputs) > 1 else generator for n in range(len(inputs))]
    return list(map(oracle.generated_test, names, inputs))


def _random(oracle: Oracle, name: str, recipe: Recipe) -> list[Test]:
    test = oracle.random_test(name, recipe, fresh=True)
    return [test] if test else []
