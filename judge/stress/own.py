"""The problem that a call means, with the user's own programs in place of its own."""

from pathlib import Path

from msgspec import structs

from judge.config import Config
from judge.problem.infer import infer_problem
from judge.problem.library import find_problem
from judge.problem.model import Comparison, Problem, Script


def choose_problem(
    name: str | Path | None,
    solution: Path,
    config: Config,
    reference: Path | None = None,
    generator: Path | None = None,
    validator: Path | None = None,
    checker: Path | None = None,
    stands_alone: bool = False,
) -> Problem:
    """`stands_alone` says that the user's files are enough, so that no problem is inferred."""
    if name is not None:
        problem = find_problem(name, config)
    elif stands_alone:
        problem = Problem(
            id="own",
            title="your own problem",
            folder=Path.cwd(),
            comparison=Comparison(any_spacing=True),
        )
    else:
        problem = infer_problem(solution, config)
    if not (reference or generator or validator or checker):
        return problem
    return structs.replace(
        problem,
        reference=_script(reference) if reference else problem.reference,
        generators=(_script(generator),) if generator else problem.generators,
        validator=_script(validator) if validator else problem.validator,
        checker=_script(checker) if checker else problem.checker,
        small_inputs_only=bool(reference),
    )


def _script(path: Path) -> Script:
    """With the headers beside it, such as testlib.h."""
    is_native = path.suffix.lower() in (".c", ".cc", ".cpp", ".cxx")
    headers = [*path.parent.glob("*.h"), *path.parent.glob("*.hpp")] if is_native else []
    return Script(path, companions=tuple(sorted(headers)))
