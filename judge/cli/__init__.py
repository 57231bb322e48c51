"""The commands: parse the call, run the core, render what it yields."""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from judge import __version__
from judge.errors import JudgeError, MachineError, UsageError
from judge.system import refuse_windows

if TYPE_CHECKING:
    import typer

# Each command is a function of that name (`list` has an underscore) in the module given here.
COMMANDS = {
    "run": "run",
    "stress": "stress",
    "grade": "grade",
    "scan": "scan",
    "list": "browse",
    "show": "browse",
    "add": "add",
    "new": "new",
    "listen": "new",
    "verify": "verify",
    "export": "export",
    "doctor": "doctor",
}


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8":  # students and Java classes have Korean names
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    gc.disable()  # start-up makes many objects and no garbage
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        refuse_windows()
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.default_int_handler)
        make_app(sys.argv[1] if sys.argv[1:] else "")(prog_name="judge")
    except JudgeError as error:
        _fail(error)
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        _fail(MachineError(f"{error.strerror or error}{place}"))
    except SystemExit as ending:
        # Typer and Rich answer a closed pipe with 1, which here means that a solution failed.
        if isinstance(ending.__context__, BrokenPipeError):
            sys.exit(128 + signal.SIGPIPE)
        raise
    finally:
        gc.freeze()  # spares the exit a last collection


def make_app(first_word: str = "") -> "typer.Typer":
    """Only the command that was called is loaded, unless all of them are to be listed."""
    import typer

    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    def show_version(wanted: bool) -> None:
        if wanted:
            print(f"judge {__version__}")
            raise typer.Exit

    @app.callback()
    def judge(
        version: Annotated[
            bool,
            typer.Option(
                "--version", callback=show_version, is_eager=True, help="Show the version."
            ),
        ] = False,
    ) -> None:
        """A local online judge that finds the smallest input that breaks a solution."""
        gc.freeze()
        gc.enable()
        gc.set_threshold(50_000)

    for name in [first_word] if first_word in COMMANDS else COMMANDS:
        module = import_module(f"judge.cli.{COMMANDS[name]}")
        app.command(name)(getattr(module, name, None) or getattr(module, f"{name}_"))
    return app


def _fail(error: JudgeError) -> None:
    from judge.report.plain import excerpt

    with suppress(OSError):
        print(f"error: {excerpt(str(error), lines=40, width=1000)}", file=sys.stderr, flush=True)
        if "--json" in sys.argv:
            from judge.cli.options import print_json

            verdict = {} if isinstance(error, UsageError) else {"verdict": "JE"}
            print_json({**verdict, "error": str(error)})
    # What a failed stream still buffers must not fail again, and change the status, at exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(error.exit_status)
