"""Whose file is this? The names that Moodle, Canvas, Blackboard and teachers give to downloads."""

import re
from contextlib import suppress
from datetime import datetime
from os.path import commonprefix
from pathlib import PurePosixPath
from typing import Literal

import msgspec

from judge.archive import Entry
from judge.errors import UsageError
from judge.files import MB, decode
from judge.grading.results import Skipped
from judge.grading.tasks import Task

Platform = Literal["moodle", "canvas", "blackboard", ""]

_LAYOUTS: dict[Platform, re.Pattern[str]] = {
    "moodle": re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"),
    # Here the id still has the assignment's title in front of it.
    "blackboard": re.compile(
        r"(?P<id>.+?_.+?)_(?:attempt|시도|확인)_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
    ),
    "canvas": re.compile(
        r"(?!\d)(?:(?P<name>\w+?)_)??(?P<late>LATE_|late_)?(?P<id>\d+|anon_\w{5})_"
        r"(?:(?P<upload>[1-9]\d*)_|(?=(?:text|link)\.html$))(?P<file>.+)"
    ),
}
_NOBODYS = re.compile(r"\..*|readme.*|.*\.(csv|xlsx?|ya?ml|json|md|html)", re.IGNORECASE)
_COMMON_NAME = re.compile(
    r"main|sol(ution)?|answer|report|notes?|input|src|code|bin|out|tests?|old|new|final|v(?=\d)|풀이|최종|[\W\d_]",
    re.IGNORECASE,
)


class Upload(msgspec.Struct, frozen=True):
    entry: Entry
    name: PurePosixPath  # the part of the path that the student chose
    submitted: datetime | None = None
    marked_late: bool | None = None


class Sender(msgspec.Struct):
    name: str
    id: str = ""
    platform: Platform = ""
    uploads: list[Upload] = []


class _Mark(msgspec.Struct, frozen=True):
    """The part of a path that a platform named."""

    platform: Platform
    depth: int
    fields: dict[str, str]


def find_senders(entries: list[Entry], tasks: list[Task]) -> tuple[list[Sender], list[Skipped]]:
    """The files of a download by who sent them, and the files that are nobody's."""
    marks = _find_marks(entries)
    title = _blackboard_title([mark for mark in marks.values() if mark.platform == "blackboard"])
    wrappers = _count_wrappers(entries, tasks)
    senders: dict[tuple[Platform, str], Sender] = {}
    strays: list[Skipped] = []
    for entry in entries:
        mark = marks.get(entry.path)
        found = _from_platform(entry, mark, title) if mark else _by_hand(entry, wrappers, tasks)
        if found is None:
            strays.append(Skipped(str(entry.path), entry.refusal or "belongs to no student"))
            continue
        sender = senders.setdefault((found.platform, found.id or found.name), found)
        if sender is not found:
            sender.uploads += found.uploads
            sender.name = sender.name or found.name
    for sender in senders.values():
        sender.name = sender.name or sender.id
    return list(senders.values()), strays


def _find_marks(entries: list[Entry]) -> dict[PurePosixPath, _Mark]:
    marks = {entry.path: mark for entry in entries if (mark := _mark(entry.path))}
    # In a folder that is one student's, every name is that student's to choose.
    folders = {entry.path.parts[0] for entry in entries if len(entry.path.parts) > 1}
    if not folders <= {path.parts[0] for path in marks}:
        marks = {path: mark for path, mark in marks.items() if mark.depth == 0}
    if not _is_canvas([mark.fields for mark in marks.values() if mark.platform == "canvas"]):
        marks = {path: mark for path, mark in marks.items() if mark.platform != "canvas"}
    return marks


def _mark(path: PurePosixPath) -> _Mark | None:
    for depth, part in enumerate(path.parts[:3]):
        for platform, pattern in _LAYOUTS.items():
            if match := pattern.fullmatch(part):
                return _Mark(platform, depth, match.groupdict(""))
    return None


def _is_canvas(files: list[dict[str, str]]) -> bool:
    """`hw_1_20261234_kim.py` and `kim_20261234_1916_a.py` only look like it, one at a time."""
    uploads = [file["upload"] for file in files if file["upload"]]
    people = {file["id"] for file in files}
    return len(set(uploads)) == len(uploads) and (len(people) > 1 or len(files) == 1)


def _blackboard_title(marks: list[_Mark]) -> re.Pattern[str]:
    """Titles and user names may both hold underscores; the title is what all files share."""
    shared = commonprefix([mark.fields["id"] for mark in marks])  # noqa: RUF071
    return re.compile(f"^{re.escape(shared.rpartition('_')[0]) or '[^_]*'}_")


def _from_platform(entry: Entry, mark: _Mark, title: re.Pattern[str]) -> Sender:
    fields = mark.fields
    sender = Sender(fields.get("name", ""), fields["id"], mark.platform)
    if mark.platform == "blackboard":
        sender.id = title.sub("", sender.id)
        if not fields["file"]:
            sender.name = _name_on_receipt(entry)
            return sender
    name = PurePosixPath(fields["file"], *entry.path.parts[mark.depth + 1 :])
    late = bool(fields["late"]) if "late" in fields else None
    sender.uploads.append(Upload(entry, name, _attempt_time(fields.get("time", "")), late))
    return sender


def _attempt_time(stamp: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(stamp, "%Y-%m-%d-%H-%M-%S")
    return None


def _name_on_receipt(receipt: Entry) -> str:
    """A Blackboard receipt opens with `Name: Full Name (user)` in the teacher's language."""
    with suppress(UsageError):
        if match := re.match(r"[^:\n]+: *(.{1,200}?) *\(", decode(receipt.read(MB), receipt.path)):
            return match[1]
    return ""


def _by_hand(entry: Entry, wrappers: int, tasks: list[Task]) -> Sender | None:
    parts = entry.path.parts[wrappers:]
    if ".." in entry.path.parts or entry.path.is_absolute() or not parts:
        return None
    # A folder for each problem may stand above the students.
    depth = 1 if len(parts) > 1 and not _without_problems(parts[0], tasks) else 0
    name = parts[depth]
    if name.startswith("."):
        return None
    if depth < len(parts) - 1 or entry.is_folder:
        chosen = PurePosixPath(*parts[:depth], *parts[depth + 1 :])
        return Sender(name, uploads=[Upload(entry, chosen)])
    if _NOBODYS.fullmatch(name):
        return None
    file = PurePosixPath(name)
    owner = _without_problems(name, tasks).removesuffix(file.suffix).strip(" _-.")
    is_bare = owner in ("", file.suffix[1:])
    return Sender(file.stem if is_bare else owner, uploads=[Upload(entry, PurePosixPath(*parts))])


def _without_problems(name: str, tasks: list[Task]) -> str:
    for task in tasks:
        name = task.names.sub("", name)
    return name


def _count_wrappers(entries: list[Entry], tasks: list[Task]) -> int:
    """How many folders wrap the whole class, as when a teacher zips the folder itself.

    A lone folder is instead one student's, unless several people's names stand below it.
    """
    paths = [
        entry.path.parts
        for entry in entries
        if not entry.refusal and not _NOBODYS.fullmatch(entry.path.name)
    ]
    depth = 0
    while (
        len({parts[: depth + 1] for parts in paths}) == 1
        and len(paths[0]) > depth + 1
        and _without_problems(paths[0][depth], tasks)
    ):
        depth += 1
    senders = filter(None, (_by_hand(entry, depth, tasks) for entry in entries))
    people = {sender.name for sender in senders if _could_be_a_person(sender.name, tasks)}
    return depth if len(people) > 1 else 0


def _could_be_a_person(name: str, tasks: list[Task]) -> bool:
    name = _without_problems(name, tasks)
    return bool(_COMMON_NAME.sub("", name) or re.search(r"\d{5}", name))
