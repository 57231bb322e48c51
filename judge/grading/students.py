"""Who is in the class: the senders of a download, matched with the roster if there is one."""

import re
from collections import Counter, defaultdict

import msgspec

from judge.errors import UsageError
from judge.grading.layouts import Sender, Upload
from judge.grading.roster import Person, Roster, squeezed

MAX_STUDENTS = 20_000


class Student(msgspec.Struct):
    name: str
    id: str = ""
    label: str = ""  # the name, made unique in the class
    uploads: list[Upload] = []
    sent: list[str] = []  # the names that the download uses for this student
    person: Person | None = None
    notes: list[str] = []

    def answers_to(self, text: str) -> bool:
        aliases = self.person.aliases if self.person else []
        names = [self.label, self.name, self.id, *self.sent, *aliases]
        return _key(text) in {_key(name) for name in names if name}


def enrol(senders: list[Sender], roster: Roster | None) -> list[Student]:
    """Everyone on the roster and everyone who sent something, in order of name."""
    people = roster.people if roster else []
    if max(len(senders), len(people)) > MAX_STUDENTS:
        raise UsageError(f"the class has more than the limit of {MAX_STUDENTS:,} students")
    listed = {person.row: Student(person.name, person.id, person=person) for person in people}
    students = list(listed.values())
    for sender, rows in zip(senders, _match(senders, roster), strict=True):
        if len(rows) == 1:
            student = listed[rows[0]]
        else:
            students.append(student := Student(sender.name, sender.id))
            if roster:
                student.notes.append(_doubt(rows))
        student.uploads += sender.uploads
        student.sent.append(sender.name)
    _label(students)
    return sorted(students, key=lambda student: (student.label.casefold(), student.label))


def _match(senders: list[Sender], roster: Roster | None) -> list[list[int]]:
    """For each sender, the rows that could be theirs."""
    if roster is None:
        return [[] for _ in senders]
    index = _Index(roster)
    claims = [index.find(sender) for sender in senders]
    by_id = {row for sure, rows in claims if sure for row in rows}
    accounts: dict[int, set[str]] = defaultdict(set)
    for sender, (sure, rows) in zip(senders, claims, strict=True):
        for row in rows:
            if sender.id and not sure:
                accounts[row].add(sender.id)
    # A name alone cannot claim a row that an id has taken, or that two accounts share.
    taken = by_id | {row for row, ids in accounts.items() if len(ids) > 1}
    return [
        [] if len(rows) == 1 and not sure and rows[0] in taken else rows for sure, rows in claims
    ]


class _Index:
    def __init__(self, roster: Roster) -> None:
        self.platform = roster.platform
        self.accounts = {person.id: person for person in roster.people}
        self.ids: dict[str, set[int]] = defaultdict(set)
        self.names: dict[str, set[int]] = defaultdict(set)
        for person in roster.people:
            words = _words(person.name)
            for turn in range(len(words)):  # family name first or last
                self.names[_key("".join(words[turn:] + words[:turn]))].add(person.row)
            for alias in person.aliases:
                self.ids[_key(alias)].add(person.row)

    def find(self, sender: Sender) -> tuple[bool, list[int]]:
        """The rows that fit, and whether an id says so."""
        if sender.platform and sender.platform == self.platform:
            person = self.accounts.get(sender.id)
            if person is None or (sender.platform == "moodle" and _is_group(sender, person)):
                return True, []
            return True, [person.row]
        words = _words(sender.name)
        # Moodle's and Canvas's numbers are their own, and mean nothing on another list.
        whole = sender.id if sender.platform == "blackboard" else sender.name
        long_words = [word for word in re.findall(r"\d+|[^\W_]+", sender.name) if len(word) > 3]
        for texts in ([whole], long_words + re.findall(r"\d{4,}", sender.name)):
            if rows := self._rows(self.ids, texts):
                return True, rows
        runs = ["".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)]
        turned = "".join(words[1:] + words[:1])
        whole_name = self._rows(self.names, [sender.name, turned])
        if whole_name or (self.ids and re.search(r"\d{5}", sender.name)):
            return False, whole_name  # an id that is not on the roster is somebody else's
        return False, self._rows(self.names, runs)

    @staticmethod
    def _rows(index: dict[str, set[int]], texts: list[str]) -> list[int]:
        return sorted({row for text in texts for row in index.get(_key(text), ())})


def _is_group(sender: Sender, person: Person) -> bool:
    """A Moodle group's folder has the group's number, which may also be some student's."""
    return not any(squeezed(word) in squeezed(sender.name) for word in _words(person.name))


def _words(name: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", name)


def _key(text: str) -> str:
    """Spreadsheets drop an id's leading zeros."""
    return squeezed(text).lstrip("0") or text


def _doubt(rows: list[int]) -> str:
    if not rows:
        return "matches nobody on the roster"
    return f"could be any of the roster's rows {', '.join(str(row + 1) for row in rows)}"


def _label(students: list[Student]) -> None:
    names = Counter(student.name for student in students)
    taken: Counter[str] = Counter()
    for student in students:
        label = student.name
        if names[label] > 1 and student.id:
            label += f" ({student.id})"
        student.label = label
        while student.label in taken:
            taken[label] += 1
            student.label = f"{label} #{taken[label]}"
        taken[student.label] += 1
