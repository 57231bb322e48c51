"""`judge add`"""

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import options

_REASONS_SHOWN = 5


def add(
    path: Annotated[
        str, typer.Argument(metavar="DIR", help="A folder or zip: one problem, or many.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="SOURCE", help="What SOURCE:ID calls it in a tie."),
    ] = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Forget this path or source. Its files stay.")
    ] = False,
    as_json: options.Json = False,
) -> None:
    """Register problems, so that their ids work."""
    from judge.config import load_config
    from judge.problem import adding
    from judge.report.plain import excerpt, harmless
    from judge.report.progress import live_progress

    if remove:
        count = adding.remove(path)
        if as_json:
            options.print_json({"removed": count})
        else:
            print(f"Removed {_problems(count)}.")
        return
    with live_progress() as progress:
        added = adding.add(Path(path), load_config(), name, progress)
    if as_json:
        options.print_json(added)
        return
    what = added.ids[0] if len(added.ids) == 1 else _problems(len(added.ids))
    print(harmless(f"Added {what}, from the source '{added.source}'."))
    if added.unusable:
        print(f"{_problems(len(added.unusable))} cannot be judged (--json lists them all):")
        print(excerpt("\n".join(added.unusable), lines=_REASONS_SHOWN, width=400))


def _problems(count: int) -> str:
    return f"{count:,} problem{'s' * (count != 1)}"
