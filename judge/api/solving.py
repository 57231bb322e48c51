"""`run` and `stress`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec import structs

from judge.api.sessions import File, open_session
from judge.config import load_config
from judge.engine.progress import Progress, Warn, quietly
from judge.engine.results import Inferred, Judgement, Search
from judge.engine.scoring import Rules
from judge.engine.session import Session
from judge.problem.coverage import as_far_as_possible
from judge.problem.model import Problem
from judge.problem.own import OwnPrograms, blank_problem, choose_problem, for_own_input
from judge.search import stress as searching
from judge.search.assess import Plan, as_it_is, assess
from judge.search.reduce import shrunk
from judge.search.saved import Saved
from judge.search.selection import Selection
from judge.search.suite import Suite
from judge.search.unchecked import with_coverage
from judge.toolchain.project.reading import Submission, read_driver
from judge.toolchain.source import Source
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.diagnosis.latent import LatentSearch

J = TypeVar("J", bound=Judgement)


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
    plan = Plan(Rules(with_transcript=bool(input)), Selection(samples, test, _path(input)))
    config = load_config()
    submission = Submission(Path(file), config, lang)
    own = OwnPrograms(reference=_path(ref), checker=_path(checker))
    session = open_session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        time_limit=time_limit,
        memory_limit=memory_limit,
        warn=warn,
    )
    with session:
        session.sandbox.start_launcher()
        inference = _Inference(session, Path(file), submission.likeliest)
        infer = inference.problem_or_blank if input else inference.problem
        chosen = choose_problem(problem, infer, config, own, has_inputs=bool(input))
        chosen = for_own_input(chosen) if input else as_far_as_possible(chosen)
        source = submission.program(chosen.signature, read_driver(chosen.driver))
        with Suite(session, chosen, progress) as suite:
            judgement = assess(suite, source, plan, shrunk if shrink else as_it_is, progress)
            example = judgement.counterexample
            if example and (example.shrunk_from or not judgement.failure):
                example = Saved(suite.roles).keep(example)  # no test's name replays it
            judgement = structs.replace(judgement, counterexample=example, inferred=inference.made)
            if input:
                judgement = structs.replace(judgement, unanswered=int(chosen.allows_unanswered))
            else:
                judgement = with_coverage(judgement, chosen)
            on_verdict(judgement)
            if diagnose and example:
                return _diagnosed(suite, source, judgement, plan.selection, warn)
            return judgement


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
    own = OwnPrograms(*map(_path, (ref, gen, validator, checker)))
    session = open_session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        time_limit=time_limit,
        memory_limit=memory_limit,
        warn=warn,
    )
    with session:
        session.sandbox.start_launcher()
        inference = _Inference(session, Path(file), submission.likeliest)
        chosen = choose_problem(problem, inference.problem, config, own)
        source = submission.program(chosen.signature, read_driver(chosen.driver))
        with Suite(session, chosen, progress) as suite:
            latent = _latent_search(suite, source, progress) if diagnose else None
            progress = latent.follow if latent else progress
            found = searching.stress(
                suite, source, seed=seed, cases=cases, seconds=seconds, progress=progress
            )
            found = structs.replace(found, inferred=inference.made)
            on_verdict(found)
            if latent and found.verdict is Verdict.AC:
                return structs.replace(found, diagnosis=latent.find(found.seconds, warn))
            if diagnose and found.counterexample:
                return _diagnosed(suite, source, found, Selection(), warn)
            return found


def _diagnosed(suite: Suite, source: Source, failed: J, selection: Selection, warn: Warn) -> J:
    from judge.diagnosis.failure import diagnose, with_growth  # a pass never waits for these
    from judge.diagnosis.pypy import with_pypy_verdict

    diagnosed = with_growth(suite, source, diagnose(suite, source, failed, warn))
    diagnosed = with_pypy_verdict(suite, source, diagnosed, selection)
    return structs.replace(failed, diagnosis=diagnosed.diagnosis, under_pypy=diagnosed.under_pypy)


def _latent_search(suite: Suite, source: Source, progress: Progress) -> "LatentSearch | None":
    """Only C and C++ can be wrong while their answers are right."""
    language = suite.session.config.languages[source.language]
    if not language.is_c_or_cpp or suite.roles.interactor:
        return None
    from judge.diagnosis.latent import LatentSearch

    return LatentSearch(suite, source, progress)


class _Inference:
    """Finds a solution's problem if asked to, and keeps what is worth saying of it."""

    def __init__(self, session: Session, file: Path, source: Source) -> None:
        self._session = session
        self._file = file
        self._source = source
        self.made: Inferred | None = None

    def problem(self) -> Problem:
        from judge.problem.infer import Matcher  # a call that names its problem starts sooner
        from judge.search.settle import settle

        match = Matcher(self._session.config).match(self._file, self._source.text)
        match = settle(self._session, match, self._source)
        page = os.path.relpath(match.page) if match.page else ""
        problem = match.problems[0]
        self.made = Inferred(problem.title, match.note, page, dict(problem.titles))
        return problem

    def problem_or_blank(self) -> Problem:
        from judge.problem.infer import NoMatch

        try:
            return self.problem()
        except NoMatch:
            return blank_problem()


def _path(file: File | None) -> Path | None:
    return Path(file) if file else None
