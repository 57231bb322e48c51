"""`run` and `stress`. Most of the judge is imported only while their launchers start."""

from collections.abc import Callable
from pathlib import Path

from judge.api.sessions import File, open_session
from judge.config import load_config
from judge.engine.progress import Progress, Warn, quietly
from judge.engine.results import Judgement, Search
from judge.toolchain.project.reading import Submission


def run(
    problem: File | None,
    file: File,
    *,
    samples: bool = False,
    test: str | None = None,
    input: File | None = None,
    shrink: bool = True,
    diagnose: bool = True,
    ref: File | None = None,
    checker: File | None = None,
    lang: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
    sandbox: bool = True,
    progress: Progress = quietly,
    warn: Warn = quietly,
    on_verdict: Callable[[Judgement], object] = quietly,
) -> Judgement:
    """Judge one solution: a file, or a folder or zip that holds one program.

    With None for `problem`, it is inferred from the path.
    `on_verdict` gets the judgement before a failure is diagnosed, which can take a few seconds.
    """
    config = load_config()
    submission = Submission(Path(file), config, lang)
    session = open_session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        time_limit=time_limit,
        memory_limit=memory_limit,
        warn=warn,
    )
    with session:
        session.start_launchers(submission.likeliest.language)
        from judge.api.attempt import Attempt
        from judge.problem.own import OwnPrograms
        from judge.search.selection import Selection

        attempt = Attempt(session, Path(file), submission, progress, warn)
        own = OwnPrograms(reference=_path(ref), checker=_path(checker))
        selection = Selection(samples, test, _path(input))
        return attempt.run(problem, own, selection, shrink, diagnose, on_verdict)


def stress(
    problem: File | None,
    file: File,
    *,
    cases: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    diagnose: bool = True,
    ref: File | None = None,
    gen: File | None = None,
    validator: File | None = None,
    checker: File | None = None,
    lang: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
    sandbox: bool = True,
    progress: Progress = quietly,
    warn: Warn = quietly,
    on_verdict: Callable[[Search], object] = quietly,
) -> Search:
    """Find an input that breaks a solution, and shrink it. `on_verdict` is as for `run`."""
    config = load_config()
    submission = Submission(Path(file), config, lang)
    session = open_session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        time_limit=time_limit,
        memory_limit=memory_limit,
        warn=warn,
    )
    with session:
        session.start_launchers(submission.likeliest.language)
        from judge.api.attempt import Attempt
        from judge.problem.own import OwnPrograms

        attempt = Attempt(session, Path(file), submission, progress, warn)
        own = OwnPrograms(*map(_path, (ref, gen, validator, checker)))
        return attempt.stress(problem, own, cases, seconds, seed, diagnose, on_verdict)


def _path(file: File | None) -> Path | None:
    return Path(file) if file else None
