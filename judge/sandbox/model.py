"""What goes into a run, and what comes out."""

from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from judge.blob import Blob


class Limits(Struct, frozen=True):
    seconds: float  # of CPU
    memory_mb: float
    output_mb: float = 64

    @property
    def wall_seconds(self) -> float:
        return 2 * self.seconds + 1

    @property
    def stack_mb(self) -> float:
        return max(self.memory_mb, 8)


class Policy(Struct, frozen=True):
    """What a run may touch. `reads` lose whatever is `hidden` or private; `own` paths do not."""

    reads: tuple[Path, ...] = ()
    hidden: tuple[Path, ...] = ()
    own: tuple[Path, ...] = ()
    writes: tuple[Path, ...] = ()
    lists: tuple[Path, ...] = ()  # folders in which it may see names, but open nothing
    may_spawn: bool = False
    may_pair_sockets: bool = False  # two ends that are joined to each other and to nothing else
    reserves_address_space: bool = False  # terabytes of it, as a sanitizer does


class Command(Struct, frozen=True):
    argv: tuple[str, ...]
    cwd: Path
    policy: Policy
    env: tuple[tuple[str, str], ...] = ()
    # Above zero: this many leading words of argv start a Python, which is forked instead.
    fork_from: int = 0
    preload: tuple[str, ...] = ()  # modules to import before that fork
    # The output is what goes to descriptor 3, and standard output joins standard error.
    result_apart: bool = False


class Stop(Enum):
    """Why the judge ended a run."""

    CPU = auto()
    WALL = auto()
    MEMORY = auto()
    THREADS = auto()
    CALLER = auto()


class Facts(Struct, frozen=True):
    status: int  # the exit code, or minus the signal
    seconds: float
    wall_seconds: float
    memory_kb: int
    stopped: Stop | None
    output: Blob
    stderr: str
    stack_kb: int = 0  # its depth at a SIGSEGV, where that is known

    @property
    def clean(self) -> bool:
        return self.status == 0 and self.stopped is None


class Confinement(Struct, frozen=True):
    """The layers that really work on this machine."""

    landlock: int  # the ABI version; 0 without it
    seccomp: bool

    @property
    def gaps(self) -> list[str]:
        layers = {
            "files (no Landlock)": self.landlock,
            "processes, signals and sockets (no seccomp or libseccomp)": self.seccomp,
        }
        return [name for name, works in layers.items() if not works]
