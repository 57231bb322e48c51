"""One student's files, sorted into the programs to judge for each problem and the rest."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from pathlib import PurePosixPath

import msgspec

from judge.errors import UsageError
from judge.grading.downloads.model import Upload
from judge.grading.results import Skipped
from judge.grading.tasks import Task, tasks_named_by
from judge.grading.uploads import Unpacker, reason_in
from judge.i18n import N_
from judge.problem.model import SPEC
from judge.toolchain.project import find_programs, may_be_code, tool_folder
from judge.toolchain.project.assembly import IS_EMPTY, IS_STARTER
from judge.toolchain.project.code_files import Author, read_code
from judge.toolchain.source import Source

MAX_VERSIONS = 10
FROM_TEXT_BOX = N_("the code was typed into an online text box, which may have changed it")

_NAMES_LISTED = 3
_NO_WORK = (IS_EMPTY, IS_STARTER)


class Version(msgspec.Struct, frozen=True):
    """One program for one problem."""

    file: str
    source: Source
    submitted: datetime | None
    marked_late: bool | None
    is_text_box: bool = False


class Work(msgspec.Struct):
    versions: dict[str, list[Version]]
    refusals: dict[str, str] = {}  # by problem: why a file for it earns nothing
    doubts: dict[str, str] = {}  # by problem: why a person must look, unless it is solved
    skipped: list[Skipped] = []
    troubles: list[str] = []  # of the skipped files, those that may have cost points
    has_code: bool = False


def sort_work(uploads: list[Upload], tasks: list[Task], languages: Mapping[str, str]) -> Work:
    """`languages` has the ending of every known language, allowed or not."""
    return _Sorter(tasks, languages).sort(uploads)


class _Attempt(msgspec.Struct):
    """Files of code that were handed in together, by the names that the student gave them."""

    uploads: dict[PurePosixPath, Upload] = {}
    contents: dict[PurePosixPath, bytes] = {}

    def add(self, upload: Upload, data: bytes) -> None:
        # Two of one name can come from `jo.zip` and from `jo/jo.zip`.
        name = upload.entry.path if upload.name in self.uploads else upload.name
        self.uploads[name] = upload
        self.contents[name] = data


class _Sorter:
    def __init__(self, tasks: list[Task], languages: Mapping[str, str]) -> None:
        self._tasks = tasks
        self._languages = languages
        self._work = Work({task.id: [] for task in tasks})
        self._unpacker = Unpacker()
        self._attempts: dict[datetime | None, _Attempt] = defaultdict(_Attempt)
        self._not_code: list[PurePosixPath] = []
        self._leads: dict[str, str] = {}  # by problem: what to look at if it has no program

    def sort(self, uploads: list[Upload]) -> Work:
        work = self._work
        # Text files are mostly data, and must not use up the allowance before the code is read.
        files = sorted(self._unpacker.expand(uploads), key=_is_text)
        from_kits = self._from_kits([upload.name for upload in files])
        for upload in files:
            if upload.name in from_kits:
                self._skip(upload, N_("came with the problem"))
            else:
                self._take(upload)
        work.has_code = bool(self._attempts)
        for attempt in self._attempts.values():
            for task in self._tasks:
                self._find_versions(attempt, task)
        for task in self._tasks:
            lead = self._leads.get(task.id) or self._other_files(task)
            if lead and not work.versions[task.id]:
                work.doubts.setdefault(task.id, lead)
        work.skipped = list(dict.fromkeys(work.skipped))
        work.troubles = list(dict.fromkeys(work.troubles))
        return work

    def _from_kits(self, names: list[PurePosixPath]) -> set[PurePosixPath]:
        """The problem's own files, where a student works inside a kit from `judge export`."""
        kits = [name.parent for name in names if name.name == SPEC]
        problems = [task.problem for task in self._tasks] if kits else []
        own = {path.name for p in problems for path in p.files if path.parent == p.folder}
        return {kit / name for kit in kits for name in own}

    def _take(self, upload: Upload) -> None:
        if folder := tool_folder(upload.name):
            where = upload.entry.path.parents[len(upload.name.parts) - len(folder.parts) - 1]
            self._work.skipped.append(Skipped(str(where), N_("is a tool's folder")))
            self._not_code.append(folder)
            return
        try:
            data = self._read_code(upload)
        except UsageError as error:
            note = self._refuse(upload, reason_in(error, upload))
            self._work.doubts |= {task.id: note for task in self._fitting(upload) or self._tasks}
            return
        if data is None:
            self._skip(upload, N_("is not code in a known language"))
            self._not_code.append(upload.name)
        else:
            self._attempts[upload.submitted].add(upload, data)

    def _read_code(self, upload: Upload) -> bytes | None:
        """None if it is not code. Raises `UsageError` if it may be, but cannot be read."""
        if upload.entry.refusal:
            raise UsageError(upload.entry.refusal)
        if not may_be_code(upload.name, self._languages):
            return None
        if not _is_text(upload):
            return self._unpacker.read(upload)
        try:
            data = self._unpacker.read(upload)
            return data if read_code(upload.name, data, self._languages, Author.STUDENT) else None
        except UsageError:
            return None

    def _find_versions(self, attempt: _Attempt, task: Task) -> None:
        signature = task.problem.signature
        function = signature.name if signature else None
        found = find_programs(
            attempt.contents, task.languages, task.starters, function, task.driver
        )
        versions: list[Version] = []
        for name in sorted(found.programs, key=lambda name: not tasks_named_by(name, [task])):
            self._add_version(versions, attempt.uploads[name], found.programs[name], task)
        self._work.versions[task.id] += versions
        for name, upload in attempt.uploads.items():
            if task.id not in [other.id for other in self._fitting(upload) or self._tasks]:
                continue
            if name in found.unused:
                self._set_aside(upload, found.unused[name], task)
            elif not may_be_code(name, task.languages):
                allowed = ", ".join(dict.fromkeys(task.languages.values()))
                reason = N_("is not in an allowed language ({allowed})").format(allowed=allowed)
                self._work.refusals[task.id] = self._refuse(upload, reason)
            elif name not in found.programs and self._fitting(upload):
                # It is a part of another problem's program, or a text in another language.
                self._leads.setdefault(task.id, _note(upload, N_("is no program by itself")))

    def _add_version(
        self, versions: list[Version], upload: Upload, source: Source, task: Task
    ) -> None:
        fitting = self._fitting(upload)
        if len(fitting) != 1:
            if fitting:
                reason = N_("names more than one of the problems {ids}")
            else:
                reason = N_("names none of the problems {ids}")
            ids = ", ".join(other.id for other in fitting or self._tasks)
            note = self._refuse(upload, reason.format(ids=ids))
            self._leads |= {other.id: note for other in fitting or self._tasks}
        elif fitting[0] is task and len(versions) >= MAX_VERSIONS:
            reason = N_("is past the limit of {count} programs for one problem")
            self._work.doubts[task.id] = self._refuse(upload, reason.format(count=MAX_VERSIONS))
        elif fitting[0] is task:
            file = str(upload.entry.path)
            versions.append(
                Version(file, source, upload.submitted, upload.marked_late, upload.is_text_box)
            )
            if upload.is_text_box:
                self._work.doubts.setdefault(task.id, FROM_TEXT_BOX)

    def _set_aside(self, upload: Upload, reason: str, task: Task) -> None:
        """Code that is in none of the programs for `task`."""
        if self._fitting(upload) or reason in _NO_WORK:
            self._skip(upload, reason)
        if reason in _NO_WORK:
            self._work.refusals[task.id] = _note(upload, reason)
        else:
            self._leads.setdefault(task.id, _note(upload, reason))

    def _other_files(self, task: Task) -> str:
        """A picture of the code, say, or a language that we do not know."""
        if self._work.has_code:
            paths = [path for path in self._not_code if tasks_named_by(path, [task])]
        else:
            paths = self._not_code
        names = list(dict.fromkeys(path.name for path in paths))[:_NAMES_LISTED]
        return N_("sent no code, only {files}").format(files=", ".join(names)) if names else ""

    def _fitting(self, upload: Upload) -> list[Task]:
        named = tasks_named_by(upload.name, self._tasks)
        return named or [task for task in self._tasks if task.takes_any_file]

    def _skip(self, upload: Upload, reason: str) -> None:
        self._work.skipped.append(Skipped(str(upload.entry.path), reason))

    def _refuse(self, upload: Upload, reason: str) -> str:
        """Skip a file that may cost points, and give the note that says so."""
        self._skip(upload, reason)
        self._work.troubles.append(_note(upload, reason))
        return self._work.troubles[-1]


def _is_text(upload: Upload) -> bool:
    return upload.name.suffix.lower() == ".txt"


def _note(upload: Upload, reason: str) -> str:
    return N_("'{file}' {reason}").format(file=upload.name, reason=reason)
