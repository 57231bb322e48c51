"""The class list: a plain roster, a Moodle grading worksheet or a Canvas gradebook."""

import re
import unicodedata
from datetime import datetime
from pathlib import Path

import msgspec

from judge.errors import UsageError
from judge.grading.layouts import Platform
from judge.grading.table import Table, readings
from judge.grading.times import parse_time
from judge.yamlfile import suggestion

HEADER_SEARCH_ROWS = 20

# Headers without spaces or punctuation, in lower case. Within a role the first is preferred.
_HEADERS = {
    "name": "name fullname studentname student 이름 성명 학생이름 학생명 전체이름 성함 학생",
    "first": "firstname givenname 이름",
    "last": "lastname surname familyname 성",
    "id": "studentid studentnumber studentno 학번 id idnumber id번호 sisuserid 아이디 사용자id",
    "login": "username login userid sisloginid github githubusername 사용자명 사용자이름",
    "email": "email emailaddress mail 이메일 이메일주소 메일",
    "submitted": "submitted submittedat submissiontime 제출 제출시간 제출시각 제출일시 제출일",
    "participant": "identifier 식별자",
    "grade": "grade 성적",
    "maximum": "maximumgrade 최대성적",
    "modified": "lastmodifiedsubmission 마지막수정됨제출",
}
_MOODLE_ID = re.compile(r"\D+?(\d+)")
_NUMBER = re.compile(r"\d+([.,]\d+)?")
_CANVAS_ASSIGNMENT = re.compile(r"(.+?) ?[(（](\d+)[)）]")
_FOOTER = re.compile(r"(total|sum|average|count|합계|총계|총원|평균|계)\b.*", re.IGNORECASE)


class Person(msgspec.Struct, frozen=True):
    name: str
    id: str
    aliases: list[str]  # every id, user name and address that the roster gives
    row: int
    submitted: str = ""


class Worksheet(msgspec.Struct, frozen=True):
    """Where grades go in a file that the teacher uploads again."""

    table: Table
    header: int
    column: int
    max_score: str  # as written, with its decimal point or comma
    students_columns: list[int]  # whose text students wrote


class Roster(msgspec.Struct, frozen=True):
    path: Path
    people: list[Person]
    platform: Platform = ""
    worksheet: Worksheet | None = None

    def time_of(self, person: Person) -> datetime | None:
        try:
            return parse_time(person.submitted) if person.submitted.strip("- ") else None
        except ValueError as error:
            raise UsageError(f"{self.path}, row {person.row + 1}: {error}") from error


def squeezed(text: str) -> str:
    """`text` without the case, spacing and punctuation that vary between two typings of it."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def load_roster(path: Path, column: str | None = None) -> Roster:
    """`column` names the assignment in a Canvas gradebook that has several."""
    sheets = [
        _Sheet(path, table, header)
        for table in readings(path)
        for header in range(min(len(table.rows), HEADER_SEARCH_ROWS))
        if any(map(str.strip, table.rows[header]))
    ]
    sheet = max(sheets, key=_Sheet.likeness, default=None)
    if sheet is None or not sheet.likeness():
        raise UsageError(
            f"{path} has no header row: name its columns, such as 'name' and 'id' (이름, 학번)"
        )
    roster = sheet.as_moodle() or sheet.as_canvas(column) or sheet.as_plain()
    if column and roster.platform != "canvas":
        raise UsageError(f"--column chooses a column of a Canvas gradebook, and {path} is not one")
    if not roster.people:
        raise UsageError(f"{path} lists no students")
    rows_by_id: dict[str, Person] = {}
    for person in roster.people:
        if re.fullmatch(r"\d[.,]\d+E\+\d+", person.id, re.IGNORECASE):
            raise UsageError(
                f"{path}, row {person.row + 1}: a spreadsheet rounded the id to {person.id}; "
                "format that column as text and enter the ids again"
            )
        if (first := rows_by_id.setdefault(person.id, person)) is not person and person.id:
            raise UsageError(f"{path}: rows {first.row + 1} and {person.row + 1} have one id")
    return roster


class _Sheet:
    """A table, read with one of its rows as the header."""

    def __init__(self, path: Path, table: Table, header: int) -> None:
        self.path, self.table, self.header = path, table, header
        self.titles = [_tidy(title) for title in table.rows[header]]
        keys = [squeezed(title) for title in self.titles]
        self.columns = {
            role: [keys.index(key) for key in known.split() if key in keys]
            for role, known in _HEADERS.items()
        }
        self.start = next((index for index, title in enumerate(self.titles) if title), 0)

    def likeness(self) -> int:
        """How much this row looks like a header."""
        known = {index for role in self.columns for index in self.columns[role]}
        named = any(self.columns[role] for role in ("name", "last", "id", "login", "email"))
        return len(known) * named + 10 * (self._participant_column() is not None)

    def as_moodle(self) -> Roster | None:
        participant = self._participant_column()
        if participant is None:
            return None
        marks = {row: _MOODLE_ID.fullmatch(self._cell(row, participant)) for row in self._rows()}
        ids = {row: mark[1] for row, mark in marks.items() if mark}
        # In a language whose headers we do not know, columns are told by order and contents.
        times = self._bracketed_columns()
        submitted = self._column("modified", times[0] if times else None)
        maxima = [
            column
            for column in self.columns["maximum"] or range(participant + 2, submitted or 0)
            if len(values := {self._cell(row, column) for row in ids}) == 1
            and _NUMBER.fullmatch(values.pop())
        ]
        if not maxima:
            raise UsageError(
                f"{self.path} does not give every row one number as its maximum grade; "
                "grade by points, not by a scale, and download the worksheet again"
            )
        grade = (self.columns["grade"] or [maxima[-1] - 1])[0]
        # Under blind marking there are no names, and only the status comes before the grade.
        name = self._column("name", participant + 1 if participant + 2 < grade else None)
        people = [
            self._person(row, id, self._cell(row, name) or self._cell(row, participant), submitted)
            for row, id in ids.items()
        ]
        online_text = range(times[0] + 1, times[-1]) if times else ()
        maximum = self._cell(next(iter(ids)), maxima[-1])
        theirs = [*range(participant + 1, grade), *online_text]
        sheet = Worksheet(self.table, self.header, grade, maximum, theirs)
        return Roster(self.path, people, "moodle", sheet)

    def as_canvas(self, wanted: str | None) -> Roster | None:
        rows = self._rows()
        points = [r for r in rows[:4] if "pointspossible" in map(squeezed, self.table.rows[r])]
        id = self._column("id")
        if not points or id is None:
            return None
        choices = {
            title: column
            for column, title in enumerate(self.titles)
            if _CANVAS_ASSIGNMENT.fullmatch(title)
        }
        fitting = [title for title in choices if wanted is None or _is_called(title, wanted)]
        if len(fitting) != 1:
            advice = suggestion(wanted or "", choices) if choices else "none is like 'Week 1 (123)'"
            raise UsageError(f"{self.path}: choose the assignment with --column; {advice}")
        column = choices[fitting[0]]
        maximum = self._cell(points[0], column)
        if not _NUMBER.fullmatch(maximum):
            raise UsageError(f"{self.path}: '{fitting[0]}' has no points possible")
        people = [
            self._person(row, self._cell(row, id), self._name(row))
            for row in rows
            if _whole(self._cell(row, id)).isdigit()
        ]
        names = self.columns["name"] + self.columns["first"] + self.columns["last"]
        sheet = Worksheet(self.table, self.header, column, maximum, names)
        return Roster(self.path, people, "canvas", sheet)

    def as_plain(self) -> Roster:
        people = []
        submitted = self._column("submitted")
        for row in self._rows():
            name, id = self._name(row), self._value(row, "id", "login", "email")
            if squeezed(name + id) and not _FOOTER.fullmatch(self._first(row)):
                people.append(self._person(row, id, name or id, submitted))
        return Roster(self.path, people)

    def _participant_column(self) -> int | None:
        """The column of `Participant 123`, if this is the header of a Moodle worksheet."""
        if self.columns["participant"] and self.columns["grade"]:
            return self.columns["participant"][0]
        below = (self._first(row) for row in range(self.header + 1, self.header + 4))
        is_foreign = (
            len(self.titles) - self.start >= 7
            and len(self._bracketed_columns()) > 1
            and not any(self.start in columns for columns in self.columns.values())
            and not _MOODLE_ID.fullmatch(self.titles[self.start])
            and _MOODLE_ID.fullmatch(next(filter(None, below), ""))
        )
        return self.start if is_foreign else None

    def _column(self, role: str, otherwise: int | None = None) -> int | None:
        return next(iter(self.columns[role]), otherwise)

    def _bracketed_columns(self) -> list[int]:
        """Those like 'Last modified (submission)' and 'Last modified (grade)'."""
        return [i for i, title in enumerate(self.titles) if re.search(r"[(（]\D+[)）]$", title)][
            -2:
        ]

    def _person(self, row: int, id: str, name: str, submitted: int | None = None) -> Person:
        columns = self.columns["id"] + self.columns["login"] + self.columns["email"]
        aliases = [text for column in columns if (text := _whole(self._cell(row, column)))]
        aliases += [alias.partition("@")[0] for alias in aliases if "@" in alias]
        return Person(name, _whole(id), aliases, row, self._cell(row, submitted))

    def _name(self, row: int) -> str:
        first, last = self._value(row, "first"), self._value(row, "last")
        if not last:
            return self._value(row, "name", "first")
        return last + first if re.fullmatch("[가-힣]+", last + first) else f"{first} {last}".strip()

    def _rows(self) -> list[int]:
        rows = self.table.rows
        return [row for row in range(self.header + 1, len(rows)) if rows[row] != rows[self.header]]

    def _value(self, row: int, *roles: str) -> str:
        cells = (self._cell(row, column) for role in roles for column in self.columns[role])
        return next(filter(None, cells), "")

    def _first(self, row: int) -> str:
        return self._cell(row, self.start)

    def _cell(self, row: int, column: int | None) -> str:
        cells = self.table.rows[row] if row < len(self.table.rows) else []
        return _tidy(cells[column]) if column is not None and column < len(cells) else ""


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell)).split())


def _whole(id: str) -> str:
    """An id without what a spreadsheet adds to a number, or to keep it as text."""
    match = re.fullmatch(r"""(?:'|=")?(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,]00?)?"?""", id)
    return squeezed(match[1]) if match else id


def _is_called(title: str, wanted: str) -> bool:
    match = _CANVAS_ASSIGNMENT.fullmatch(title)
    return match is not None and squeezed(wanted) in map(squeezed, (title, *match.groups()))
