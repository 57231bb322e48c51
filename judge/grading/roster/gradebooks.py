"""The gradebooks of Canvas and Blackboard, which have a column for each assignment."""

import re
from itertools import takewhile

from msgspec.structs import replace

from judge.errors import UsageError, suggestion
from judge.grading.roster.model import Roster, Worksheet, plain_id, squeezed
from judge.grading.roster.sheet import NUMBER, Sheet

_CANVAS_TITLE = re.compile(r"(?P<name>.+?) ?[(（](?P<id>\d+)[)）]")
_BLACKBOARD_TITLE = re.compile(r"(?P<name>.+?) ?\[[^\[\]]*:(?P<points>[^\[\]]*)\] ?\|(?P<id>\d+)")
_CANVAS_PREAMBLE = 4  # rows
_BLACKBOARD_TOTALS = ("Total", "Weighted Total")


def read_canvas(sheet: Sheet, wanted: str | None) -> Roster | None:
    id_column = sheet.column("id")
    ids = {row: sheet.cell(row, id_column) for row in sheet.rows()}
    points_row = _points_row(sheet, ids)
    if points_row is None or id_column is None:
        return None
    column = _choose(sheet, _assignments(sheet, _CANVAS_TITLE), wanted)
    people = [sheet.person(row, id) for row, id in ids.items() if plain_id(id).isdigit()]
    worksheet = _worksheet(sheet, column, sheet.cell(points_row, column))
    return Roster(sheet.path, people, "canvas", worksheet)


def read_blackboard(sheet: Sheet, wanted: str | None) -> Roster | None:
    titles = _assignments(sheet, _BLACKBOARD_TITLE)
    if not titles or not sheet.columns("login"):
        return None
    titles = {c: title for c, title in titles.items() if title["name"] not in _BLACKBOARD_TOTALS}
    column = _choose(sheet, titles, wanted)
    logins = {row: sheet.value(row, "login") for row in sheet.rows()}
    people = [sheet.person(row, login) for row, login in logins.items() if login]
    points = NUMBER.search(re.sub(r",(?=\d{3})", "", titles[column]["points"]))
    worksheet = _worksheet(sheet, column, points[0] if points else "")
    # Blackboard's own file may have tabs, but ours is named .csv.
    worksheet = replace(worksheet, table=replace(sheet.table, delimiter=","))
    return Roster(sheet.path, people, "blackboard", worksheet)


def _points_row(sheet: Sheet, ids: dict[int, str]) -> int | None:
    """Canvas's row "Points Possible". In any language, it is the last before the students."""
    first_rows = list(ids)[:_CANVAS_PREAMBLE]
    for row in first_rows:
        if "pointspossible" in map(squeezed, sheet.table.rows[row]):
            return row
    if "SIS Login ID" not in sheet.titles:
        return None
    preamble = takewhile(lambda row: not ids[row], first_rows)
    return max((row for row in preamble if any(sheet.table.rows[row])), default=None)


def _assignments(sheet: Sheet, pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
    matches = map(pattern.fullmatch, sheet.titles)
    return {column: match for column, match in enumerate(matches) if match}


def _choose(sheet: Sheet, titles: dict[int, re.Match[str]], wanted: str | None) -> int:
    if not titles:
        raise UsageError(f"{sheet.path} has no assignment's column: download the gradebook again")
    fitting = [
        column
        for column, title in titles.items()
        if wanted is None or squeezed(wanted) in map(squeezed, title.group(0, "name", "id"))
    ]
    if len(fitting) != 1:
        advice = suggestion(wanted or "", [title[0] for title in titles.values()])
        raise UsageError(f"{sheet.path}: choose the assignment with --column; {advice}")
    return fitting[0]


def _worksheet(sheet: Sheet, column: int, points: str) -> Worksheet:
    if not NUMBER.fullmatch(points):
        raise UsageError(f"{sheet.path}: '{sheet.titles[column]}' has no points possible")
    names = sheet.columns("name", "first", "last")
    added = sheet.columns("group", "submitted")
    return Worksheet(sheet.table, sheet.header, column, points, names, added_columns=added)
