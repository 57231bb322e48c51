"""Getting many jobs done: each only once, none that an earlier run finished, on every core."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import as_completed
from contextlib import closing, suppress
from functools import partial
from importlib.util import find_spec

from judge import __version__
from judge.cache import digest
from judge.engine.judging import Progress, quietly
from judge.engine.session import Session
from judge.errors import JudgeError, UsageError
from judge.grading.examiner import Examiner, Job
from judge.grading.results import Outcome
from judge.grading.store import Store
from judge.problem.model import Problem
from judge.verdict import Verdict

Jobs = dict[Job, Problem]
Finished = Generator[tuple[Job, Outcome], None, None]
Workers = Callable[[Session, Jobs], Finished]


def on_this_machine(session: Session, jobs: Jobs) -> Finished:
    session.require_confinement()
    with closing(Examiner(session)) as examiner:
        problems = {job.problem: (problem, job) for job, problem in jobs.items()}
        if len(problems) <= session.jobs:
            # From this thread, making a problem's tests spreads over all the workers.
            for problem, job in problems.values():
                with suppress(JudgeError):  # each job meets the fault again, and reports it
                    examiner.prepare(problem, job)
        if len(jobs) == 1:
            yield from ((job, examiner.examine(problem, job)) for job, problem in jobs.items())
            return
        futures = {
            session.submit(partial(examiner.examine, problem, job)): job
            for job, problem in jobs.items()
        }
        for future in as_completed(futures):
            yield futures[future], future.result()


def choose_workers(cluster: str | None, sandbox: bool, warn: Callable[[str], object]) -> Workers:
    if cluster is None:
        return on_this_machine
    if find_spec("distributed") is None:
        raise UsageError("--cluster needs Dask: install judge with its [cluster] extra")
    from judge.grading.cluster import on_cluster

    return partial(on_cluster, cluster, sandbox, warn)


class Pool:
    def __init__(
        self, session: Session, workers: Workers = on_this_machine, progress: Progress = quietly
    ) -> None:
        self._session = session
        self._workers = workers
        self._progress = progress
        self.judged = self.reused = 0

    def run(
        self, wanted: Iterable[tuple[Problem, Job]], store: Store | None = None
    ) -> dict[Job, Outcome]:
        outcomes: dict[Job, Outcome] = {}
        keys: dict[Job, str] = {}
        pending: Jobs = {}
        for job, problem in {job: problem for problem, job in wanted}.items():
            try:
                keys[job] = self._key(problem, job)
            except JudgeError as error:  # its toolchain is missing
                outcomes[job] = Outcome(Verdict.JE, message=str(error))
                continue
            if store and (known := store.recall(keys[job], Outcome)):
                outcomes[job] = known
                self.reused += 1
            else:
                pending[job] = problem
        if not pending:
            return outcomes
        self._progress("judging", 0, len(pending))
        with closing(self._workers(self._session, pending)) as finished:
            for job, outcome in finished:
                outcomes[job] = outcome
                if store and outcome.verdict is not Verdict.JE:  # a fault may be gone next time
                    store.remember(keys[job], outcome)
                self.judged += 1
                self._progress("judging", self.judged, len(pending))
        return outcomes

    def _key(self, problem: Problem, job: Job) -> str:
        session, language = self._session, job.source.language
        config, toolchain = session.config, session.builder.toolchain(language)
        limits = session.limits(problem, language), session.override
        compile_limits = config.compile_time_limit, config.compile_memory_limit
        return digest(__version__, job, toolchain.fingerprint, limits, compile_limits)
