"""`judge doctor`"""

import typer

from judge.cli import options
from judge.errors import MachineError


def doctor(as_json: options.Json = False) -> None:
    """Show the toolchains and the confinement that work on this machine."""
    from judge.config import load_config
    from judge.engine.checkup import check_machine
    from judge.engine.session import Session
    from judge.report.health import show_machine
    from judge.report.progress import live_progress

    with Session(load_config()) as session, live_progress() as progress:
        progress("trying each toolchain", 0, None)
        machine = check_machine(session)
    if as_json:
        options.print_json(machine)
    else:
        show_machine(machine)
    raise typer.Exit(0 if machine.is_sound else MachineError.exit_status)
