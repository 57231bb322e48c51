"""Opening the session in which a command works."""

from collections.abc import Iterable
from pathlib import Path

from judge.config import Config
from judge.engine.progress import Warn, quietly
from judge.engine.session import Session

File = str | Path


def open_session(
    config: Config,
    *,
    jobs: int | None = None,
    sandbox: bool = True,
    private: Iterable[Path] = (),
    time_limit: float | None = None,
    memory_limit: float | None = None,
    warn: Warn = quietly,
) -> Session:
    """`warn` is told if this machine cannot confine runs, or was asked not to."""
    session = Session(
        config,
        jobs=jobs,
        sandbox=sandbox,
        private=private,
        time_limit=time_limit,
        memory_limit=memory_limit,
    )
    if gaps := session.sandbox.confinement.gaps:
        warn(f"not confined here: {'; '.join(gaps)}")
    return session
