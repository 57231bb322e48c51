"""`grade`."""

import os
from collections.abc import Callable
from pathlib import Path

from judge.api.sessions import File, open_session
from judge.api.workers import choose_workers
from judge.config import BUNDLED, load_config
from judge.engine.progress import Progress, Warn, quietly
from judge.engine.session import Session
from judge.errors import UsageError
from judge.files import write_output
from judge.grading.downloads.read import platform_named
from judge.grading.grade import Class, collect, grade_class
from judge.grading.pool import Pool
from judge.grading.results import Graded, Intake
from judge.grading.roster.load import load_roster
from judge.grading.store import Store, Subject
from judge.grading.tasks import load_tasks
from judge.problem.model import SPEC
from judge.report.gradebook_files import class_files
from judge.report.gradescope import gradescope_failure, gradescope_json
from judge.report.translation import translator_for
from judge.search.strength import weaknesses
from judge.search.suite import Suite


def grade(
    problem: File,
    submissions: File,
    out: File,
    *,
    roster: File | None = None,
    column: str | None = None,
    platform: str | None = None,
    gradescope: File | None = None,
    cluster: str | None = None,
    lang: str | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = None,
    jobs: int | None = None,
    sandbox: bool = True,
    progress: Progress = quietly,
    warn: Warn = quietly,
    announce: Callable[[Intake], object] = quietly,
) -> Graded:
    """Grade a class into the folder `out`. `problem` may be an assignment file.

    `announce` is told how the download was read, before anything is judged.
    """
    if gradescope:
        # Whatever ends this run, even a kill, Gradescope finds a file that it can read.
        write_output(Path(gradescope), gradescope_failure())
    submissions, out = Path(submissions), Path(out)
    if out.resolve() == submissions.resolve():
        raise UsageError("--out must be a folder other than the submissions")
    if column and not roster:
        raise UsageError("--column needs --roster")
    if gradescope and (roster or platform):
        raise UsageError("--gradescope grades one submission, and takes no --roster or --from")
    origin = platform_named(platform) if platform else None
    own_files = [Path(path) for path in (out, roster) if path]
    config = load_config(untrusted=[submissions])
    workers = choose_workers(cluster, warn)
    assignment, tasks = load_tasks(str(problem), config, lang)
    course = collect(
        assignment,
        tasks,
        submissions,
        config,
        roster=load_roster(Path(roster), column, assignment.date_order) if roster else None,
        platform="gradescope" if gradescope else origin,
        own_files=own_files,
    )
    announce(course.intake)
    session = open_session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        private=[submissions, *own_files],
        time_limit=time_limit,
        memory_limit=memory_limit,
    )
    with session, Store(out, _subject(course, Path(problem), out)) as store:
        if not gradescope:  # where no teacher would read it
            _warn_of_weak_tests(session, course, warn)
        pool = Pool(session, workers, progress)
        results = grade_class(course, pool, store)
        progress("writing", 0, None)
        earlier = store.keep_earlier(results.scores)
        files = store.publish(class_files(course, results), results.scores)
    if gradescope:
        translator = translator_for(course.assignment.language)
        write_output(Path(gradescope), gradescope_json(results.students[0], translator))
    return Graded(results, files, pool.judged, pool.reused, earlier)


def _warn_of_weak_tests(session: Session, course: Class, warn: Warn) -> None:
    """Warn about the teacher's own problems alone, since no others can be mended here."""
    for problem in (task.problem for task in course.tasks):
        if not (problem.is_imported or problem.folder.is_relative_to(BUNDLED / "problems")):
            with Suite(session, problem) as suite:
                for weakness in weaknesses(suite):
                    warn(f"problem {problem.id}: {weakness}")


def _subject(course: Class, named: Path, out: Path) -> Subject:
    is_assignment = named.is_file() and named.name != SPEC
    origin = named if is_assignment else course.tasks[0].problem.folder
    problems = [task.id for task in course.tasks]
    return Subject(course.title, problems, os.path.relpath(origin.resolve(), out.resolve()))
