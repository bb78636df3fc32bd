"""The commands. Each module in `COMMANDS` has a `register` function that adds its own to the parser."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import TypeAlias

from ttr_qt import __version__
from ttr_qt.errors import BadInput, Failure
from ttr_qt.system.pipes import reader_has_gone

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

COMMANDS = {
    "host": "tables",
    "join": "tables",
    "discover": "tables",
    "verify": "records",
    "export": "records",
    "review": "review",
    "score": "score",
    "stats": "stats",
    "simulate": "simulate",
    "map": "maps",
    "doctor": "doctor",
}
_NEW_WINDOW = "--new-window"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if getattr(sys, "frozen", False):
        # Slow to load, and only a frozen program starts its workers through here.
        import multiprocessing

        multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name in any script must not crash a terminal that cannot show it.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _flush_output()
    except Failure as failure:
        warn(failure)
        return 2 if isinstance(failure, BadInput) else 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if not reader_has_gone(error):
            warn(_unexpected(error))
        return 1


def warn(text: object) -> None:
    print(f"ttr-qt: {text}", file=sys.stderr, flush=True)


def _run(words: list[str]) -> int:
    if _asks_for_window(files := [word for word in words if word != _NEW_WINDOW]):
        from ttr_qt.cli.window import open_window

        return open_window(files[0] if files else None, new_window=_NEW_WINDOW in words)
    options = _parser(words[0]).parse_args(words)
    status: int = options.run(options)
    return status


def _flush_output() -> None:
    """Left to Python's exit, a failure here would end in its own complaint and a status of 120."""
    try:
        print(end="", flush=True)
    except OSError as error:
        unread = reader_has_gone(error)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if unread:
            raise BrokenPipeError from error
        raise Failure(f"Cannot write the output: {error.strerror}") from error


def _unexpected(error: Exception) -> str:
    from ttr_qt.storage.logs import log_error
    from ttr_qt.system.libraries import explain

    if isinstance(error, ImportError) and (advice := explain(error)):
        return advice
    where = f" The details are in {log}." if (log := log_error(error)) else ""
    return f"Something went wrong ({error!r}).{where}"


def _asks_for_window(words: list[str]) -> bool:
    # A bare word is far more often a misspelt command than a file.
    return not words or (len(words) == 1 and words[0][:1] != "-" and any(c in words[0] for c in "./\\"))


def _parser(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ttr-qt",
        usage=f"ttr-qt [{_NEW_WINDOW}] [FILE.ttr]\n       ttr-qt COMMAND ...",
        description="An unofficial Ticket to Ride: Europe. Without a command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"ttr-qt {__version__}")
    parser.add_argument(
        _NEW_WINDOW, action="store_true", help="open FILE.ttr in a new window, not in one that is open"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="ttr-qt")
    # Loading only the command that was asked for keeps the start quick.
    for module in [COMMANDS[command]] if command in COMMANDS else dict.fromkeys(COMMANDS.values()):
        importlib.import_module(f"{__name__}.{module}").register(commands)
    return parser
