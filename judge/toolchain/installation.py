"""A language's toolchain as it is installed on this machine."""

import glob
import os
import re
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from pathlib import Path

import msgspec

from judge.cache import Cache, code_digest, digest
from judge.config import Config, Language, Preparation
from judge.errors import MachineError, UsageError
from judge.sandbox.launchers import LauncherKind
from judge.sandbox.model import Policy
from judge.system import install_command
from judge.toolchain.families import DRIVERS, FAMILIES

Values = Mapping[str, str | Sequence[str]]
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LOCATE_SECONDS = 120


class Toolchain:
    def __init__(self, name: str, config: Config, cache: Cache) -> None:
        self.name = name
        self.language = language = config.languages[name]
        self.family = FAMILIES[language.family]
        self.values: dict[str, str | Sequence[str]] = {
            "judge_python": sys.executable,
            "drivers": str(DRIVERS),
            "flags": language.flags,
            "dialect": next(iter(language.dialects), ""),
        }
        self._cache = cache
        places = self._find()
        self.values |= places
        # The same on any two machines that have the same toolchain, wherever it is installed.
        self.recipe = digest(language, code_digest(DRIVERS.parent))
        self._installed = digest(places, [_stamp(place) for place in places.values()])
        self.fingerprint = digest(self.recipe, self._installed)
        self.reads = self._paths(*config.system_reads, *language.reads)
        self.compiler_reads = self.reads + self._paths(
            *config.compiler_reads, *language.compiler_reads
        )
        self.hidden = self._paths(*language.hidden)
        self.env = tuple((key, self.expand([value])[0]) for key, value in language.env.items())

    def expand(self, words: Iterable[str], values: Values | None = None) -> tuple[str, ...]:
        """Fill in `{placeholders}`; one that is a whole word may stand for several words."""
        known = {**self.values, **(values or {})}

        def look_up(match: re.Match[str]) -> str | Sequence[str]:
            if match[1] not in known:
                raise UsageError(f"judge.yaml: {match[0]} means nothing for '{self.name}'")
            return known[match[1]]

        expanded: list[str] = []
        for word in words:
            whole = _PLACEHOLDER.fullmatch(word)
            value = look_up(whole) if whole else _PLACEHOLDER.sub(lambda m: str(look_up(m)), word)
            expanded += [value] if isinstance(value, str) else value
        return tuple(expanded)

    @property
    def launcher(self) -> LauncherKind | None:
        """For a Python: the kind of launcher from which its programs are forked, if they are."""
        if not self.language.forks:
            return None
        python = takewhile(lambda word: word != "{entry}", self.language.run)
        return LauncherKind(self.expand(python), self.env)

    def places_of(self, prepared: Mapping[str, Path]) -> dict[str, str]:
        """A placeholder for each preparation; one that is not needed names no real folder."""
        return {name: str(prepared.get(name, ".unprepared")) for name in self.language.prepare}

    def run_policy(self, *own: Path) -> Policy:
        pairs = self.family.pairs_sockets
        return Policy(self.reads, self.hidden, (DRIVERS, *own), may_pair_sockets=pairs)

    def fingerprint_of(self, step: Preparation) -> str:
        """Narrower than `fingerprint`, since a preparation is slow to redo."""
        commands = [self.expand(words, {"tmp": ""}) for words in step.commands]
        has_drivers = any(str(DRIVERS) in word for words in commands for word in words)
        return digest(self._installed, self.env, commands, has_drivers and code_digest(DRIVERS))

    def version(self) -> str:
        """The version number as the tool states it."""
        return self._cache.value("version", self._installed, self._ask_version).decode()

    def _ask_version(self) -> bytes:
        for option in ("--version", "-version", "version"):
            status, output = _ask(self.expand(["{tool}", option]))
            if status == 0 and (number := re.search(r"\d+\.\d+(\.\d+)?", output)):
                return number[0].encode()
        return b"unknown"

    def _paths(self, *patterns: str) -> tuple[Path, ...]:
        literal = {k: glob.escape(v) for k, v in self.values.items() if isinstance(v, str)}
        return tuple(
            Path(path) for one in self.expand(patterns, literal) for path in glob.glob(one)
        )

    def _find(self) -> dict[str, str]:
        """Where the real programs are: a pyenv or rustup shim cannot run confined."""
        language, cache = self.language, self._cache
        (wanted,) = self.expand([language.tool])
        tool = shutil.which(os.path.expanduser(wanted))
        if tool is None:
            raise MachineError(
                f"{language.title} needs `{wanted}`, which is not installed; {_advice(language)}"
            )
        real = Path(tool).resolve()
        places = {"tool": tool, "home": str(real.parent.parent)}
        if not language.locate:
            return places

        def locate() -> bytes:
            status, output = _ask(self.expand(language.locate, places))
            found = re.search(language.locate_pattern, output)
            if status or not found:
                raise MachineError(f"`{tool}` does not work; {_advice(language)}\n{output[-500:]}")
            return msgspec.json.encode(found.groupdict())

        # Installing numpy changes the answer.
        homes = [*site.getsitepackages(), site.getusersitepackages()]
        packages = filter(os.path.isdir, homes) if language.family == "python" else ()
        key = digest(language, tool, real, _stamp(tool), list(map(_stamp, packages)))
        located = msgspec.json.decode(cache.value(f"place-{self.name}", key, locate))
        if not all(map(os.path.exists, located.values())):  # upgraded behind its shim
            cache.forget(f"place-{self.name}")
            located = msgspec.json.decode(locate())
        return places | dict(located)


def _advice(language: Language) -> str:
    install = language.install
    advice = install if isinstance(install, str) else install_command(install)
    return f"to get it: {advice}" if advice else "install it"


def _stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns


def _ask(argv: Sequence[str]) -> tuple[int, str]:
    """Run the user's own tool, away from any folder that could configure it."""
    try:
        done = subprocess.run(
            argv,
            cwd="/",
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LOCATE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return 1, str(error)
    return done.returncode, done.stdout + done.stderr
