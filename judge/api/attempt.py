"""One solution in an open session: what `run` and `stress` do with it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from msgspec import structs

from judge.engine.progress import Progress, Warn
from judge.engine.results import Inferred, Judgement, Search
from judge.engine.scoring import Rules
from judge.engine.session import Session
from judge.problem.coverage import as_far_as_possible
from judge.problem.model import Problem
from judge.problem.own import OwnPrograms, blank_problem, choose_problem, for_own_input
from judge.search.assess import Plan, as_it_is, assess
from judge.search.reduce import shrunk
from judge.search.saved import Saved
from judge.search.selection import Selection
from judge.search.stress import stress
from judge.search.suite import Suite
from judge.search.unchecked import with_coverage
from judge.toolchain.project.reading import Submission, read_driver
from judge.toolchain.source import Source
from judge.verdict import Verdict

if TYPE_CHECKING:
    from judge.diagnosis.latent import LatentSearch

J = TypeVar("J", bound=Judgement)


class Attempt:
    def __init__(
        self, session: Session, file: Path, submission: Submission, progress: Progress, warn: Warn
    ) -> None:
        self._session = session
        self._file = file
        self._submission = submission
        self._progress = progress
        self._warn = warn
        self._inferred: Inferred | None = None

    def run(
        self,
        name: str | Path | None,
        own: OwnPrograms,
        selection: Selection,
        shrink: bool,
        diagnose: bool,
        on_verdict: Callable[[Judgement], object],
    ) -> Judgement:
        has_input = bool(selection.input_file)
        infer = self._inferred_or_blank if has_input else self._inferred_problem
        problem = choose_problem(name, infer, self._session.config, own, has_input)
        problem = for_own_input(problem) if has_input else as_far_as_possible(problem)
        source = self._source_for(problem)
        plan = Plan(Rules(with_transcript=has_input), selection)
        with Suite(self._session, problem, self._progress) as suite:
            judgement = assess(suite, source, plan, shrunk if shrink else as_it_is, self._progress)
            example = judgement.counterexample
            if example and (example.shrunk_from or not judgement.failure):
                example = Saved(suite.roles).keep(example)  # no test's name replays it
            judgement = structs.replace(judgement, counterexample=example, inferred=self._inferred)
            if has_input:
                judgement = structs.replace(judgement, unanswered=int(problem.allows_unanswered))
            else:
                judgement = with_coverage(judgement, problem)
            on_verdict(judgement)
            if diagnose and example:
                return self._diagnosed(suite, source, judgement, selection)
            return judgement

    def stress(
        self,
        name: str | Path | None,
        own: OwnPrograms,
        cases: int | None,
        seconds: float | None,
        seed: int | None,
        diagnose: bool,
        on_verdict: Callable[[Search], object],
    ) -> Search:
        problem = choose_problem(name, self._inferred_problem, self._session.config, own)
        source = self._source_for(problem)
        with Suite(self._session, problem, self._progress) as suite:
            latent = self._latent_search(suite, source) if diagnose else None
            progress = latent.follow if latent else self._progress
            found = stress(
                suite, source, seed=seed, cases=cases, seconds=seconds, progress=progress
            )
            found = structs.replace(found, inferred=self._inferred)
            on_verdict(found)
            if latent and found.verdict is Verdict.AC:
                return structs.replace(found, diagnosis=latent.find(found.seconds, self._warn))
            if diagnose and found.counterexample:
                return self._diagnosed(suite, source, found, Selection())
            return found

    def _source_for(self, problem: Problem) -> Source:
        return self._submission.program(problem.signature, read_driver(problem.driver))

    def _inferred_problem(self) -> Problem:
        from judge.problem.infer import Matcher  # a call that names its problem starts sooner
        from judge.search.settle import settle

        source = self._submission.likeliest
        match = Matcher(self._session.config).match(self._file, source.text)
        match = settle(self._session, match, source)
        page = os.path.relpath(match.page) if match.page else ""
        problem = match.problems[0]
        self._inferred = Inferred(problem.title, match.note, page, dict(problem.titles))
        return problem

    def _inferred_or_blank(self) -> Problem:
        from judge.problem.infer import NoMatch

        try:
            return self._inferred_problem()
        except NoMatch:
            return blank_problem()

    def _diagnosed(self, suite: Suite, source: Source, failed: J, selection: Selection) -> J:
        from judge.diagnosis.failure import diagnose, with_growth  # a pass never waits for these
        from judge.diagnosis.pypy import with_pypy_verdict

        found = with_growth(suite, source, diagnose(suite, source, failed, self._warn))
        found = with_pypy_verdict(suite, source, found, selection)
        return structs.replace(failed, diagnosis=found.diagnosis, under_pypy=found.under_pypy)

    def _latent_search(self, suite: Suite, source: Source) -> "LatentSearch | None":
        """Only C and C++ can be wrong while their answers are right."""
        language = self._session.config.languages[source.language]
        if not language.is_c_or_cpp or suite.roles.interactor:
            return None
        from judge.diagnosis.latent import LatentSearch

        return LatentSearch(suite, source, self._progress)
