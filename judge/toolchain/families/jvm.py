"""Java and Kotlin."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from msgspec import Struct

from judge.toolchain.families.base import CompileError, Draft, Family, Start
from judge.toolchain.families.classfile import ClassFile
from judge.toolchain.families.jvm_allowed import leaves_nothing_behind
from judge.toolchain.leniency import Leniency
from judge.toolchain.signature import Signature
from judge.toolchain.source import Source, replace_spans, without_comments

_ENTRY, _ISOLATED, _RESIDENT_CLASSES = ".entry", ".isolated", ".resident"
_MAIN_DESCRIPTOR = "([Ljava/lang/String;)V"
_PACKAGE = re.compile(r"\bpackage\s+([\w.]+)\s*;?")
_OUTLINE = re.compile(
    r"[{};]|\bpublic\b|(?<!\.)\b(?:class|interface|enum|record|object)\s+([\w$]+)"
)


class TopLevelType(Struct, frozen=True):
    name: str
    span: tuple[int, int]  # with its modifiers
    public_at: tuple[int, int] | None  # the span of the word `public`


class Jvm(Family):
    calls_functions = stays_resident = has_one_resident = True
    pairs_sockets = True  # java.nio does so before it reads any file

    def stage(self, draft: Draft, source: Source, signature: Signature | None) -> None:
        """A type that is not public may be in a file of any name."""
        if source.driver:
            _defer_to_driver(draft, source.driver)
        for path, text in draft.files.items():
            if not path.lower().endswith(".java"):
                continue
            staged_as = PurePosixPath(path).stem
            saved_as = staged_as if source.entry else PurePosixPath(source.name).stem
            misplaced = {
                kind.public_at: kind.name
                for kind in top_level_types(text)
                if kind.public_at and kind.name != staged_as
            }
            draft.files[path] = replace_spans(text, dict.fromkeys(misplaced, " " * len("public")))
            usual_names = {saved_as, "Main", "Solution" if signature else ""}
            if not (source.driver or usual_names.issuperset(misplaced.values())):
                draft.allow(Leniency.CLASS_NAME)

    def finish(self, build: Path, source: Source, signature: Signature | None) -> None:
        paths = sorted(filter(Path.is_file, build.rglob("*.class")))
        classes = [ClassFile(path.read_bytes()) for path in paths]
        (build / _ENTRY).write_text(_entry_class(classes, source, signature), encoding="utf-8")
        if leaves_nothing_behind(classes):
            (build / _ISOLATED).touch()
        (build / _RESIDENT_CLASSES).mkdir(exist_ok=True)
        for cls in classes:
            survivor = cls.redirected("java/lang/System", "exit", "judge_driver/Resident")
            (build / _RESIDENT_CLASSES / f"{cls.name}.bytes").write_bytes(survivor)

    def quick_start(self, build: Path, source: Source) -> Start | None:
        return Start.ISOLATED if (build / _ISOLATED).exists() else None

    def entry(self, build: Path, file: str, driven: bool, has_arguments: bool) -> list[str]:
        owner = (build / _ENTRY).read_text(encoding="utf-8")
        return ["judge_driver.Driver", owner] if driven else [owner]


def top_level_types(text: str) -> Iterator[TopLevelType]:
    depth = start = 0
    name, public_at = "", None
    for token in _OUTLINE.finditer(without_comments(text)):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth != 0:
            continue
        # Kotlin's types may have no body, so the next declaration ends one too.
        if name and token[0] != "public":
            end = token.start() if token[1] else token.end()
            yield TopLevelType(name, (start, end), public_at)
            start, name, public_at = end, "", None
        if token[1]:
            name = token[1]
        elif token[0] == "public":
            public_at = token.span()
        else:
            start = token.end()
    if name:
        yield TopLevelType(name, (start, len(text)), public_at)


def _defer_to_driver(draft: Draft, driver: Collection[str]) -> None:
    """Blank a student's copies of the driver's types, and a package that the driver lacks."""
    theirs = [draft.files[path] for path in driver]
    taken = {kind.name for text in theirs for kind in top_level_types(text)}
    is_packaged = any(_PACKAGE.search(without_comments(text)) for text in theirs)
    own = {path: text for path, text in draft.files.items() if path not in driver}
    packages = {path: _PACKAGE.search(without_comments(text)) for path, text in own.items()}
    is_one_package = len({found[1] for found in packages.values() if found}) == 1
    for path, text in own.items():
        spans = [kind.span for kind in top_level_types(text) if kind.name in taken]
        if (package := packages[path]) and is_one_package and not is_packaged:
            spans.insert(0, package.span())
        line_breaks = {span: "\n" * text.count("\n", *span) for span in spans}
        draft.files[path] = replace_spans(text, line_breaks)


def _entry_class(classes: list[ClassFile], source: Source, signature: Signature | None) -> str:
    method = signature.name if signature else "main"
    owners = [cls for cls in classes if cls.methods_named(method)]
    if not owners:
        raise CompileError(f"no class has the method {signature or 'main(String[] args)'}")
    file = source.entry or source.name
    stem = PurePosixPath(file).stem
    declared = {kind.name: kind for kind in top_level_types(source.text_of(file))}

    def unlikeliness(cls: ClassFile) -> tuple[bool, ...]:
        name = cls.name.rpartition(".")[2]
        outermost = name.partition("$")[0]
        is_in_entry_file = outermost in declared or outermost.lower() == f"{stem}kt".lower()
        return (
            bool(source.entry) and not is_in_entry_file,
            not signature and (True, _MAIN_DESCRIPTOR) not in cls.methods_named(method),
            name != ("Solution" if signature else "Main"),
            not (name in declared and declared[name].public_at),
            name != stem,
            "$" in name,
        )

    return min(owners, key=unlikeliness).name
