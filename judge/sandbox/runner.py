"""The sandbox: it turns a command and its limits into a confined process."""

import math
import os
import resource
import sys
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from io import FileIO
from pathlib import Path

from judge.blob import Blob
from judge.cache import Cache, digest, file_digest
from judge.errors import MachineError
from judge.files import KB, MB
from judge.sandbox import landlock, seccomp, streams
from judge.sandbox.launchers import ENVIRONMENT, LauncherKind, Launchers
from judge.sandbox.model import Command, Confinement, Facts, Limits, Policy
from judge.sandbox.process import Process

_FULL_STACK = 0.9  # of its limit, which also covers the arguments and the environment
_MAX_OPEN_FILES = 256
_ADDRESS_SPACE = 128 * 1024 * MB  # runtimes reserve far more than they use; this bounds page tables


class Sandbox:
    """Safe to share between threads. `private` paths stay unreadable inside any broad grant."""

    def __init__(self, cache: Cache, private: Iterable[Path] = (), enabled: bool = True) -> None:
        self._cache = cache
        self.private = {path.resolve() for path in (cache.root, *private)}
        self.launchers = Launchers()
        self._lock = threading.Lock()
        self._ruleset = lru_cache(maxsize=32)(self._make_ruleset)
        self._readable = lru_cache(maxsize=32)(self._carve)
        self._filter = lru_cache(self._make_filter)
        self.confinement = Confinement(
            landlock=landlock.version() if enabled else 0, seccomp=enabled and self._has_seccomp()
        )

    def keep_private(self, *paths: Path) -> None:
        with self._lock:
            if new := {path.resolve() for path in paths} - self.private:
                self.private = self.private | new
                self._ruleset.cache_clear()
                self._readable.cache_clear()

    def run(
        self,
        command: Command,
        limits: Limits,
        stdin: Blob | None = None,
        exact_memory: bool = True,
        unwanted: threading.Event | None = None,
    ) -> Facts:
        """Without `exact_memory`, a small program's figure is an upper bound, and comes sooner."""
        output = streams.memory_file()
        with streams.sealed(stdin or Blob()) as source:
            process = self.start(command, limits, source, output, exact_memory=exact_memory)
        process.unwanted = unwanted
        return process.finish(output)

    def start(
        self,
        command: Command,
        limits: Limits,
        stdin: FileIO,
        output: FileIO,
        channels: Sequence[FileIO] = (),
        exact_memory: bool = True,
        lasting: bool = False,
    ) -> Process:
        """Start a run, which the caller must `finish`.

        `channels` become descriptors 4 and up. A `lasting` run has its time limit per request.
        """
        policy, forked = command.policy, command.fork_from
        ruleset = []
        if self.confinement.landlock:
            with self._lock:  # so that two threads do not both make it, or keep an outdated one
                ruleset.append(self._ruleset(policy, _identity(command.cwd)))
        allowances = policy.may_spawn, bool(policy.writes), policy.may_pair_sockets
        request = {
            "argv": command.argv[forked:],
            "cwd": str(command.cwd),
            "env": ENVIRONMENT | dict(command.env),
            "rlimits": _rlimits(limits, lasting, policy.reserves_address_space),
            "landlock": bool(ruleset),
            "filter": self._filter(*allowances) if self.confinement.seccomp else b"",
            "forked": bool(forked),
            "preload": command.preload,
            "exact_memory": exact_memory,
            "lasting": lasting,
        }
        kind = self.launchers.usual
        if forked:
            kind = LauncherKind(command.argv[:forked], command.env, command.preload)
        connection = self.launchers.borrow(kind)
        stderr, stderr_end = streams.pipe()
        with stderr_end:
            files = [stdin, stderr_end if command.result_apart else output, stderr_end]
            if command.result_apart or channels:
                files += [output, *channels]
            connection.request(request, [file.fileno() for file in (*files, *ruleset)])
        release = partial(self.launchers.release, kind, connection)
        return Process(connection, release, stderr, limits, policy)

    def _make_ruleset(self, policy: Policy, _folder: int) -> FileIO:
        """Rules bind to inodes, so a folder that was made again needs new ones."""
        reads = self._readable(policy.reads, policy.hidden)
        # An interpreter lists its library to find a module, and a listing shows only names.
        lists = [*policy.lists, *(hole.parent for hole in policy.hidden)]
        writes = [Path(os.devnull), *policy.writes]
        try:
            return landlock.ruleset(self.confinement.landlock, [*reads, *policy.own], lists, writes)
        except OSError as error:
            raise MachineError(f"cannot confine a run: {error}") from error

    def _carve(self, reads: tuple[Path, ...], hidden: tuple[Path, ...]) -> list[str]:
        holes = {*map(str, self.private), *map(os.path.realpath, hidden)}
        roots = set(map(os.path.realpath, reads))
        return list({part for root in roots for part in landlock.carve(root, holes)})

    def _make_filter(self, *allowances: bool) -> bytes:
        key = digest(file_digest(Path(seccomp.__file__)), os.uname().machine, allowances)
        return self._cache.value("filter", key, lambda: seccomp.compile_filter(*allowances))

    def _has_seccomp(self) -> bool:
        if not seccomp.is_in_kernel():
            return False
        try:
            return bool(self._filter(False, False, False))
        except RuntimeError:  # how pyseccomp says that libseccomp is not installed
            return False


def require_whole_stack(facts: Facts, limits: Limits) -> None:
    """Raise `MachineError` if a run crashed where this machine, and no limit, ended its stack."""
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    is_capped = most != resource.RLIM_INFINITY and most < limits.stack_mb * MB
    if is_capped and _FULL_STACK * most < facts.stack_kb * KB < limits.stack_mb * MB:
        raise MachineError(
            f"the solution may use {limits.stack_mb:g} MB of stack, but this shell allows only "
            f"{most / MB:g} MB; run judge where `ulimit -H -s` prints 'unlimited'"
        )


def _identity(folder: Path) -> int:
    try:
        return folder.stat().st_ino
    except OSError as error:
        raise MachineError(f"cannot run in {folder}: {error.strerror}") from error


@lru_cache(maxsize=64)
def _rlimits(limits: Limits, lasting: bool, is_vast: bool) -> list[tuple[int, int, int]]:
    """Backstops for the watcher, lowered to what this user may ask for."""
    ceilings = {
        resource.RLIMIT_FSIZE: int(limits.output_mb * MB) + 1,
        resource.RLIMIT_NOFILE: _MAX_OPEN_FILES,
        resource.RLIMIT_STACK: int(limits.stack_mb * MB),
    }
    if not lasting:
        # Generous, since the kernel counts this in ticks, which run ahead on a busy machine.
        ceilings[resource.RLIMIT_CPU] = math.ceil(2 * limits.wall_seconds)
    if sys.platform == "linux" and not is_vast:
        ceilings[resource.RLIMIT_AS] = _ADDRESS_SPACE
    rlimits = []
    for kind, wanted in ceilings.items():
        _, most = resource.getrlimit(kind)
        value = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        # Solutions raise their own stack limit, and the memory limit still bounds it.
        rlimits.append((kind, value, most if kind == resource.RLIMIT_STACK else value))
    return rlimits
