"""What works on this machine."""

from pathlib import Path

from msgspec import Struct

from judge.engine.proof import unconfined
from judge.engine.session import Session
from judge.errors import MachineError


class ToolchainState(Struct, frozen=True):
    language: str
    installed: bool
    version: str = ""
    fault: str = ""


class Machine(Struct, frozen=True):
    toolchains: list[ToolchainState]
    landlock: int
    seccomp: bool
    unconfined: list[str]
    cache: Path
    jobs: int

    @property
    def is_sound(self) -> bool:
        return not self.unconfined and not any(t.installed and t.fault for t in self.toolchains)


def check_machine(session: Session) -> Machine:
    session.cache.forget("place")  # a version manager may have switched since

    def state(language: str) -> ToolchainState:
        try:
            toolchain = session.builder.toolchain(language)
        except MachineError as error:
            return ToolchainState(language, installed=False, fault=str(error))
        try:
            session.builder.prove(language)
        except MachineError as error:
            return ToolchainState(language, True, toolchain.version(), str(error))
        return ToolchainState(language, True, toolchain.version())

    toolchains = list(session.map(state, session.config.languages))
    layers = session.sandbox.confinement
    return Machine(
        toolchains,
        layers.landlock,
        layers.seccomp,
        unconfined(session),
        session.cache.root,
        session.jobs,
    )
