"""The entry point. It loads only the puzzle asked for, and turns every failure into one line."""

import errno
import gc
import io
import os
import sys
from collections import ChainMap
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from dominolab import __version__
from dominolab.app.catalogue import SUMMARIES
from dominolab.cli.console import Exit, complain
from dominolab.cli.groups import Group

_OWN = {  # each is a module here, with its COMMAND
    "book": "Make a PDF of puzzles to print.",
    "serve": "Open the app in a browser.",
}
GROUPS = ChainMap(_OWN, SUMMARIES)  # type: ignore[arg-type]  # it is only read


class LazyGroups(Group):
    """The catalogue's kinds and the command line's own commands, each loaded when it is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GROUPS)

    def knows(self, ctx: click.Context, name: str) -> bool:
        return name in GROUPS  # listing them would read the patiences' tables

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from dominolab.cli.commands import Verbs

        if cmd_name not in _OWN:
            return Verbs(cmd_name) if cmd_name in SUMMARIES else None
        command: click.Command = import_module(f"dominolab.cli.{cmd_name}").COMMAND
        command.short_help = _OWN[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Puzzles and commands"):
            formatter.write_dl(list(GROUPS.items()))


@click.group(
    cls=LazyGroups,
    subcommand_metavar="PUZZLE VERB [INPUT] [OPTIONS]",
    options_metavar="",
    epilog="\b\nExample:\n  dominolab solo1 solve --deal 4",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="%(prog)s %(version)s")
def dominolab() -> None:
    """Solve, count and generate domino puzzles, and check solitaire deals.

    Exit codes: 0 yes or done, 1 no, 2 bad input, 3 unknown (a limit was hit).
    """


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # escape what its encoding does not have
            stream.reconfigure(errors="backslashreplace")
    try:
        code = dominolab.main(arguments, "dominolab", standalone_mode=False)
        sys.stdout.flush()
        return int(code or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
    except click.UsageError as error:
        advice = f" See '{error.ctx.command_path} --help'." if error.ctx else ""
        complain(" ".join(error.format_message().split()) + advice)
    except (click.Abort, KeyboardInterrupt):
        return Exit.INTERRUPTED
    except BrokenPipeError:
        return Exit.PIPE_CLOSED
    except MemoryError:
        complain("unknown: the memory ran out")
        return Exit.UNKNOWN
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            return Exit.PIPE_CLOSED  # that is how Windows reports it
        complain(f"{error.filename or 'output'}: {error.strerror}")
    return Exit.BAD_INPUT


def main() -> NoReturn:
    gc.freeze()  # what has been imported lives to the end, so no collection need look at it
    gc.set_threshold(20_000)  # and loading a kind makes much that is no garbage
    sys.stdout = sys.stdout or open(os.devnull, "w")  # noqa: SIM115 - started with it closed
    if sys.platform == "win32" and sys.stdout.isatty():
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the old console would print the codes of the colours
    code = run()
    try:
        sys.stdout.flush()
    except OSError:  # already reported; keep Python from trying again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # or Python would look for garbage once more as it exits
    sys.exit(code)
