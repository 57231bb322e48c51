"""`judge scan`"""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import options
from judge.cli.grade import Cluster, warn


def scan(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A repository of solutions.")],
    cluster: Cluster = None,
    lang: options.Lang = None,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    jobs: options.Jobs = None,
    no_sandbox: options.NoSandbox = False,
    as_json: options.Json = False,
) -> None:
    """Judge every solution in a folder whose path names a problem."""
    from judge.config import load_config
    from judge.engine.session import Session
    from judge.grading.pool import Pool, choose_workers
    from judge.grading.scan import scan_folder
    from judge.report.progress import live_progress
    from judge.verdict import Verdict

    config = load_config(untrusted=[folder])
    workers = choose_workers(cluster, not no_sandbox, warn)
    session = Session(
        config,
        jobs=jobs,
        sandbox=not no_sandbox,
        private=[folder],
        time_limit=time_limit,
        memory_limit=memory_limit,
    )
    with session, live_progress() as progress:
        found = scan_folder(folder, config, Pool(session, workers, progress), lang)
    if as_json:
        options.print_json(found)
    else:
        from judge.report.gradebook_terminal import show_scan

        show_scan(found)
    raise typer.Exit(3 if any(result.verdict is Verdict.JE for result in found.results) else 0)
