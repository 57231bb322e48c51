"""The files of a new problem: a small working one from a template, or one of samples alone."""

import math
import os
import re
from pathlib import Path

import yaml
from msgspec import Struct, structs, to_builtins

from judge.authoring.folders import Files, text_file, write_folder
from judge.blob import Blob
from judge.config import MAX_MEGABYTES, MAX_SECONDS
from judge.errors import UsageError, suggestion
from judge.problem import saved_page
from judge.problem.examples import Sample
from judge.problem.model import SPEC
from judge.toolchain.signature import Signature

TEMPLATES = Path(__file__).with_name("templates")
MAX_SAMPLES = 1000
_LONG_DECIMAL = re.compile(r"\d\.\d{5}")
_USUAL_TOLERANCE = 1e-6


class Draft(Struct, frozen=True, kw_only=True):
    """What is known of a problem that has no folder yet."""

    title: str = ""  # the folder's name if not given
    source: str = ""
    seconds: float = 2
    memory_mb: float = 256
    language_bonus: bool = True
    signature: Signature | None = None
    samples: list[Sample] = []
    notes: list[str] = []  # guesses that the user should look over

    def with_limits(self, seconds: float | None, memory_mb: float | None) -> "Draft":
        """This draft with the limits that are given. Raises `UsageError` if one is out of range."""
        seconds = self.seconds if seconds is None else seconds
        memory_mb = self.memory_mb if memory_mb is None else memory_mb
        if not (0 < seconds <= MAX_SECONDS and 0 < memory_mb <= MAX_MEGABYTES):
            raise UsageError(
                f"limits must be above 0, and at most {MAX_SECONDS} s and {MAX_MEGABYTES} MB"
            )
        return structs.replace(self, seconds=seconds, memory_mb=memory_mb)


class NewProblem(Struct, frozen=True):
    folder: Path
    files: list[str]
    samples: int
    time_limit: float
    memory_limit: float
    notes: list[str]


def programmers_draft(signature: Signature | None, samples: list[Sample]) -> Draft:
    notes = []
    if signature:
        notes.append(f"The types in {SPEC} are guessed from the examples: {signature}")
    return Draft(
        seconds=saved_page.SECONDS,
        memory_mb=saved_page.MEMORY_MB,
        language_bonus=False,
        signature=signature,
        samples=samples,
        notes=notes,
    )


def saved_page_draft(path: Path) -> Draft:
    page = saved_page.read_page(path)
    contents = page.contents()
    draft = programmers_draft(contents.signature, contents.samples)
    return structs.replace(draft, title=page.title, source=page.link)


def create(folder: Path, draft: Draft, template: str | None = None) -> NewProblem:
    """Write the draft's folder, with the files of the named template if there is one."""
    if len(draft.samples) > MAX_SAMPLES:
        raise UsageError(f"there are more samples than the limit of {MAX_SAMPLES:,}")
    files = _template_files(template) if template else {}
    spec = _spec_text(draft, folder)
    notes = list(draft.notes)
    if _needs_tolerance(draft):
        spec += spec_line("checker", {"tolerance": _USUAL_TOLERANCE})
        notes.append(f"The answers have decimals, so {SPEC} allows an error of 1e-6.")
    if template:
        spec += files[SPEC].text()
    files[SPEC] = text_file(spec)
    for number, sample in enumerate(draft.samples, 1):
        files[f"samples/{number}.in"] = text_file(sample.input)
        files[f"samples/{number}.out"] = text_file(sample.output)
    write_folder(folder, files)
    samples = sum(name.startswith("samples/") and name.endswith(".in") for name in files)
    return NewProblem(folder, sorted(files), samples, draft.seconds, draft.memory_mb, notes)


def spec_line(key: str, value: object, comment: str = "") -> str:
    """One key of a problem.yaml. Whatever the value holds, it stays a value."""
    text = yaml.safe_dump({key: value}, allow_unicode=True, sort_keys=False, width=math.inf)
    return f"{text.rstrip()}  # {comment}\n" if comment else text


def _spec_text(draft: Draft, folder: Path) -> str:
    title = draft.title or os.fsencode(folder.resolve().name).decode(errors="replace")
    text = spec_line("format", 1) + spec_line("title", title)
    if draft.source:
        text += spec_line("source", draft.source)
    text += f"time_limit: {draft.seconds:g}  # seconds\n"
    text += f"memory_limit: {draft.memory_mb:g}  # MB\n"
    if not draft.language_bonus:
        text += spec_line("language_bonus", False, "every language has the same limits")
    if draft.signature:
        text += spec_line("function", to_builtins(draft.signature))
    return text


def _needs_tolerance(draft: Draft) -> bool:
    """A judge prints many decimals where it accepts any answer that is close enough."""
    if draft.signature:
        return False  # a function that returns a float already has one
    return any(_LONG_DECIMAL.search(sample.output) for sample in draft.samples)


def _template_files(name: str) -> Files:
    if name not in (kinds := sorted(os.listdir(TEMPLATES))):
        raise UsageError(f"unknown kind '{name}'; {suggestion(name, kinds)}")
    root = TEMPLATES / name
    paths = (path for path in root.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(root).as_posix(): Blob(path) for path in paths}
