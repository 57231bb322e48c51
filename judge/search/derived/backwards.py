"""A validator, built against the stand-in for testlib.h, and run to write inputs.

The stand-in is the C++ in standin/, which implementation.cpp introduces. It only proposes inputs.
"""

import re
from collections.abc import Sequence
from functools import cache
from io import FileIO
from pathlib import Path

from msgspec import Struct, structs

from judge.blob import Blob
from judge.engine.session import Session
from judge.problem.model import Script
from judge.problem.reach import Reach
from judge.sandbox.model import Limits
from judge.toolchain.families import DRIVERS
from judge.toolchain.shortcuts import with_fewer_headers
from judge.toolchain.source import Library, Source, without_comments
from judge.toolchain.testlib import HEADER

_STANDIN = Path(__file__).parent / "standin"
_FLAGS = ("-Og", "-w", "-fsanitize-coverage=trace-pc")  # the stand-in counts the validator's steps
# The search bounds its own work by counts, far below this.
_LIMITS = Limits(seconds=60, memory_mb=1024, output_mb=64)
_NUMBER = re.compile(r"\b(\d{1,18})(?:\.0*)?(?:[eE](\d\d?))?")
_LARGEST_NUMBER = 2**63 - 1
_REPORT = re.compile(r"^((?:given|derived|large)-[\w-]+)((?:\t[^\t\n]+\t-?\d+\t-?\d+)*)$", re.M)


class Proposal(Struct, frozen=True):
    """An input that passed the validator's checks under the stand-in."""

    name: str
    input: Blob
    sizes: tuple[Reach, ...]

    @property
    def is_given(self) -> bool:
        return self.name.startswith("given-")

    @property
    def is_large(self) -> bool:
        return self.name.startswith("large-")


class BackwardValidator:
    """Raises `CompileError` if the validator uses more of testlib than the stand-in has."""

    def __init__(self, session: Session, validator: Script, unstated_cases: int = 0) -> None:
        """A number of cases whose bound is `unstated_cases` is kept small."""
        self._unstated_cases = unstated_cases
        source = validator.read(session.config)
        self._session = session
        self._program = session.build_first(map(_against_standin, with_fewer_headers(source)))
        self._constants = _constants(source.text)

    def propose(self, given: Sequence[Blob], seed: int, small: int, large: bool) -> list[Proposal]:
        """The `given` inputs with their sizes, then about `small` new ones, then large ones.

        The small ones among the `given` serve as examples. A search that is cut short gives what
        it has found until then.
        """
        session = self._session
        with session.cache.scratch() as folder:
            (folder / "constants").write_text(" ".join(map(str, self._constants)))
            for number, blob in enumerate(given):
                blob.save(folder / f"given-{number}")
            command = self._program.command(_LIMITS)
            policy = structs.replace(command.policy, writes=(folder,), may_spawn=True)
            request = Blob(
                b"%s\n%d %d %d %d\n" % (bytes(folder), seed, small, large, self._unstated_cases)
            )
            with session.cores.shared():
                facts = session.sandbox.run(
                    structs.replace(command, policy=policy), _LIMITS, request, exact_memory=False
                )
            return [
                Proposal(name, Blob.capture(FileIO(folder / name)), _sizes(fields))
                for name, fields in _REPORT.findall(facts.output.text())
                if (folder / name).is_file() and not (folder / name).is_symlink()
            ]


def _against_standin(source: Source) -> Source:
    companions = {**dict(source.companions), HEADER: b""}
    return structs.replace(
        source, companions=tuple(companions.items()), flags=_FLAGS, library=_standin()
    )


@cache
def _standin() -> Library:
    paths = [*sorted(_STANDIN.glob("*.?pp")), DRIVERS / "snapshot.h"]
    files = {path.name: path.read_text(encoding="utf-8") for path in paths}
    return Library(
        files.pop("interface.hpp"), files.pop("implementation.cpp"), tuple(files.items())
    )


def _constants(code: str) -> list[int]:
    """The numbers in C++ code, rising."""
    code = without_comments(re.sub(r"(?<=\d)'(?=\d)", "", code))
    numbers = {int(digits) * 10 ** int(power or 0) for digits, power in _NUMBER.findall(code)}
    return sorted(number for number in numbers if 1 < number < _LARGEST_NUMBER)


def _sizes(fields: str) -> tuple[Reach, ...]:
    triples = re.findall(r"\t([^\t]+)\t([^\t]+)\t([^\t]+)", fields)
    return tuple(Reach(name.strip("~"), int(value), int(bound)) for name, value, bound in triples)
