"""One toolchain's compiler, confined."""

import re
import shutil
from collections.abc import Iterable
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path

from judge.blob import Blob
from judge.cache import Cache, digest
from judge.config import Words
from judge.errors import MachineError
from judge.files import KB, MB
from judge.i18n import N_
from judge.sandbox.launchers import ENVIRONMENT
from judge.sandbox.model import Command, Facts, Limits, Policy, Stop
from judge.sandbox.process import out_of_memory_kills
from judge.sandbox.resident import Resident, Residents
from judge.sandbox.runner import Sandbox
from judge.toolchain.families.base import DRIVERS, CompileError, Draft, as_argument
from judge.toolchain.installation import Toolchain, Values
from judge.toolchain.library import STEP, build_library, library_flags
from judge.toolchain.signature import Signature
from judge.toolchain.source import Library, Source

LENIENCIES = ".leniencies"  # in a build: those that it took, one a line
WARNINGS = ".warnings"  # in a build: the start of what its compiler said
_KEPT_WARNINGS = 64 * KB
_QUOTED_CODE = re.compile(r"^[ \d]*\|.*", re.MULTILINE)
_DISK_IS_FULL_BELOW = 64 * MB
_COLD_BUILDS = 2  # a command that needs no more than these gains nothing from a warm compiler


class Compiler:
    """Safe to share between threads."""

    def __init__(
        self, toolchain: Toolchain, cache: Cache, sandbox: Sandbox, limits: Limits
    ) -> None:
        self.toolchain = toolchain
        self._cache = cache
        self._sandbox = sandbox
        self._limits = limits
        self._prepared: dict[str, Path] = {}
        self._builds = count(1)
        self._warm = Residents(self._start_warm)

    def prepare(self, source: Source | None = None) -> dict[str, Path]:
        """The folders of the preparations that this source needs, or that every source does."""
        text = source.all_text if source else ""
        steps = self.toolchain.language.prepare
        return {name: self._preparation(name) for name in steps if steps[name].is_needed_by(text)}

    def compile(self, source: Source, signature: Signature | None, folder: Path) -> None:
        """Raises `CompileError`."""
        language, family = self.toolchain.language, self.toolchain.family
        files = {path: data.decode(errors="surrogateescape") for path, data in source.companions}
        own = source.staged_as(language)
        files[own] = source.text
        draft = Draft(files, source.entry or own, own, [*source.flags], [*source.leniencies])
        family.stage(draft, source, signature)
        if source.entry or source.companions or not self._compile_warm(draft, folder):
            self._compile_fresh(draft, source, folder)
        family.finish(folder, source, signature)
        (folder / LENIENCIES).write_text("\n".join(draft.leniencies), encoding="utf-8")
        for file in folder.glob("main"):
            file.chmod(0o700)  # the compiler's own chmod did nothing
        if not (folder / "dev").exists():
            (folder / "dev").symlink_to("/dev")  # solutions open "dev/stdin" with no slash

    def complaint(self, facts: Facts) -> str:
        if facts.stopped in (Stop.CPU, Stop.WALL):
            return N_("the compiler took more than {seconds:g} s").format(
                seconds=self._limits.seconds
            )
        if facts.stopped:
            return N_("the compiler needed more than {mb:g} MB").format(mb=self._limits.memory_mb)
        return (facts.output.text(MB) + facts.stderr).strip() or f"exit status {facts.status}"

    def broken(self, complaint: str) -> MachineError:
        title = self.toolchain.language.title
        return MachineError(
            f"the {title} toolchain does not work (see `judge doctor`):\n{complaint}"
        )

    def _preparation(self, name: str) -> Path:
        step = self.toolchain.language.prepare[name]

        def fill(folder: Path) -> None:
            if complaint := self._execute(step.commands, folder, {}, {}):
                raise self.broken(complaint)

        if name not in self._prepared:
            self._prepared[name] = self._cache.entry(
                name, self.toolchain.fingerprint_of(step), fill
            )
        return self._prepared[name]

    def _library(self, library: Library) -> Path:
        key = digest(self.toolchain.fingerprint_of(STEP), self._sandbox.confinement, library)
        fill = partial(
            build_library, library, lambda words, folder: self._execute([words], folder, {}, {})
        )
        return self._cache.entry("library", key, fill)

    def _compile_fresh(self, draft: Draft, source: Source, folder: Path) -> None:
        """The plain toolchain has the first try, so a leniency is used only where it is needed."""
        language, prepared = self.toolchain.language, self.prepare(source)
        if source.library:
            prepared["library"] = self._library(source.library)
            draft.flags += library_flags(prepared["library"])
        first, *later = language.dialects or [""]
        complaint = self._compile_as(first, draft, folder, prepared)
        if not complaint:
            return
        for dialect in later:
            is_worth_trying = re.search(language.dialects[dialect], _errors(complaint))
            if is_worth_trying and not self._compile_as(dialect, draft, folder, prepared):
                draft.leniencies.append(dialect)
                return
        raise CompileError(rename_source(complaint, draft.own, source.name))

    def _compile_as(
        self, dialect: str, draft: Draft, folder: Path, prepared: dict[str, Path]
    ) -> str:
        """The complaint, if any, that is left when the leniencies have been tried."""
        language, family = self.toolchain.language, self.toolchain.family
        while True:
            for path, text in draft.files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_text(text, encoding="utf-8", errors="surrogateescape")
            values = {
                "main": as_argument(draft.entry),
                "sources": list(map(as_argument, family.units(draft, language.extensions))),
                "flags": [*language.flags, *draft.flags],
                "dialect": dialect,
            }
            complaint = self._execute(language.compile, folder, values, prepared)
            if not complaint or not family.relax(draft, _errors(complaint)):
                return complaint

    def _compile_warm(self, draft: Draft, folder: Path) -> bool:
        """Like a warm run, it may only accept. It writes no file, but answers with a zip."""
        if not self.toolchain.language.warm_compile or next(self._builds) <= _COLD_BUILDS:
            return False
        from zipfile import ZipFile

        with self._warm.borrow() as compiler:
            build = compiler.run(Blob(draft.files[draft.entry].encode()), "")
        if build:
            ZipFile(BytesIO(build.read())).extractall(folder)
        return bool(build)

    def _start_warm(self) -> Resident:
        toolchain, prepared = self.toolchain, self.prepare()
        argv = toolchain.expand(toolchain.language.warm_compile, toolchain.places_of(prepared))
        command = Command(argv, DRIVERS, toolchain.run_policy(*prepared.values()), toolchain.env)
        return Resident(self._sandbox, command, self._limits)

    def _execute(
        self, commands: Iterable[Words], folder: Path, values: Values, prepared: dict[str, Path]
    ) -> str:
        """Run commands in `folder`; the complaint of the first that fails, if any."""
        toolchain, kills_before = self.toolchain, out_of_memory_kills()
        path = f"{toolchain.values['home']}/bin:{ENVIRONMENT['PATH']}"
        with self._cache.scratch() as tmp:
            own = (DRIVERS, *prepared.values())
            policy = Policy(
                toolchain.compiler_reads, toolchain.hidden, own, (folder, tmp), may_spawn=True
            )
            env = (*toolchain.env, ("TMPDIR", str(tmp)), ("HOME", str(tmp)), ("PATH", path))
            values = {**toolchain.places_of(prepared), **values, "tmp": str(tmp)}
            for words in commands:
                name, *arguments = toolchain.expand(words, values)
                command = Command(
                    (shutil.which(name, path=path) or name, *arguments), folder, policy, env
                )
                facts = self._sandbox.run(command, self._limits, exact_memory=False)
                if facts.clean:
                    if said := facts.stderr.replace(f"{folder}/", "")[:_KEPT_WARNINGS]:
                        (folder / WARNINGS).write_text(said, encoding="utf-8")
                    continue
                if out_of_memory_kills() > kills_before:
                    raise MachineError("this machine ran out of memory while compiling")
                if shutil.disk_usage(folder).free < _DISK_IS_FULL_BELOW:
                    raise MachineError(f"the disk of the cache {self._cache.root} is full")
                complaint = self.complaint(facts).replace(f"{folder}/", "")
                return re.sub(rf"{re.escape(str(tmp))}/\w+\.o: ?", "", complaint)
        return ""


def _errors(complaint: str) -> str:
    """A compiler's own words, without the lines that it quotes, whose comments must not count."""
    return _QUOTED_CODE.sub("", complaint)


def rename_source(message: str, staged: str, name: str) -> str:
    """`message` with the staged file called what its owner calls it."""
    return re.sub(rf"(?<![\w.])(\./)?{re.escape(staged)}\b", lambda _: name, message)
