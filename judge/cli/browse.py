"""`judge list` and `judge show`"""

from typing import Annotated

import typer

from judge.cli import options


def list_(
    search: Annotated[
        str, typer.Option(metavar="TEXT", help="Only those whose id, title or source has this.")
    ] = "",
    as_json: options.Json = False,
) -> None:
    """List the problems."""
    from judge.config import load_config
    from judge.problem.library import list_problems

    code = options.language_code()
    rows = [
        (listing.id, listing.titles.get(code) or listing.title, listing.shelf)
        for listing in list_problems(load_config(), search)
    ]
    if as_json:
        keys = ("id", "title", "source")
        options.print_json({"problems": [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        from judge.report.statement import show_listing

        show_listing(rows)


def show(
    problem: Annotated[str, typer.Argument(metavar="PROBLEM", help="An id or a path.")],
    as_json: options.Json = False,
) -> None:
    """Show a problem's statement, limits and samples."""
    from judge.config import load_config
    from judge.problem.library import find_problem
    from judge.report.statement import show_statement, statement_of

    statement = statement_of(find_problem(problem, load_config()), options.language_code())
    if as_json:
        options.print_json(statement)
    else:
        show_statement(statement)
