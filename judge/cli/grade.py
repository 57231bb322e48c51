"""`judge grade`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import options
from judge.errors import UsageError

if TYPE_CHECKING:
    from judge.grading.pool import Workers

Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Judge on the workers of this Dask scheduler.")
]


def grade(
    problem: Annotated[
        str, typer.Argument(metavar="PROBLEM", help="An id, a path, or an assignment file.")
    ],
    submissions: Annotated[
        Path, typer.Argument(metavar="SUBMISSIONS", help="The class's folder or zip.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where results go.")] = Path("results"),
    roster: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A class list, or a Moodle worksheet or Canvas gradebook to fill."
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The assignment in a Canvas gradebook.")
    ] = None,
    gradescope: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Grade one submission, and write Gradescope's results."),
    ] = None,
    cluster: Cluster = None,
    lang: options.Lang = None,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    jobs: options.Jobs = None,
    no_sandbox: options.NoSandbox = False,
    as_json: options.Json = False,
) -> None:
    """Grade a class: scores, gradebooks, feedback pages and a report."""
    from judge.config import load_config
    from judge.engine.session import Session
    from judge.files import write_atomically
    from judge.grading.grade import collect, grade_class
    from judge.grading.pool import Pool
    from judge.grading.roster import load_roster
    from judge.grading.store import Store
    from judge.grading.tasks import load_tasks
    from judge.report.gradebook import gradescope_json
    from judge.report.gradebook_files import class_files
    from judge.report.progress import live_progress

    if out.resolve() == submissions.resolve():
        raise UsageError("--out must be a folder other than the submissions")
    if (column and not roster) or (gradescope and roster):
        raise UsageError("--column needs --roster, and --gradescope takes neither")
    config = load_config(untrusted=[submissions])
    course = collect(
        *load_tasks(problem, config, lang),
        submissions,
        config,
        roster=load_roster(roster, column) if roster else None,
        single=gradescope is not None,
        own_files=filter(None, [out, roster]),
    )
    session = Session(
        config,
        jobs=jobs,
        sandbox=not no_sandbox,
        private=filter(None, [submissions, out, roster]),
        time_limit=time_limit,
        memory_limit=memory_limit,
    )
    with Store(out) as store, session, live_progress() as progress:
        pool = Pool(session, workers_at(cluster, no_sandbox), progress)
        results = grade_class(course, pool, store)
        progress("writing", 0, None)
        places = store.publish(class_files(course, results), results.scores)
    if gradescope:
        write_atomically(gradescope, gradescope_json(results.students[0]))
    if as_json:
        options.print_json(results)
    else:
        from judge.report.gradebook_terminal import show_class

        show_class(results, places, pool.judged, pool.reused)
    raise typer.Exit(3 if results.is_open else 0)


def workers_at(cluster: str | None, no_sandbox: bool) -> "Workers":
    from functools import partial
    from importlib.util import find_spec

    from judge.grading.pool import on_this_machine

    if cluster is None:
        return on_this_machine
    if find_spec("distributed") is None:
        raise UsageError("--cluster needs Dask: install judge with its [cluster] extra")
    from judge.grading.cluster import on_cluster
    from judge.report.plain import harmless

    def warn(message: str) -> None:
        print(f"warning: {harmless(message)}", file=sys.stderr)

    return partial(on_cluster, cluster, not no_sandbox, warn)
