"""`verify` and `export`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from ttr_qt.cli import Commands
from ttr_qt.cli.reports import describe_verdict, exit_status, names_in, verdict_json
from ttr_qt.record.audit import audit
from ttr_qt.record.export import export
from ttr_qt.storage.saves import read_save

_STILL_HOSTING = (
    "This file still holds the table's private keys, because a guest has not yet been shown the end. "
    "To share the game, save a copy from the window, or use a guest's."
)


def register(commands: Commands) -> None:
    for name, run, summary in (
        ("verify", _verify, "audit a finished game"),
        ("export", _export, "print a finished game as JSON, with every move and card"),
    ):
        parser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        parser.add_argument("file", type=Path, metavar="FILE", help="a .ttr file")
        parser.add_argument("--json", action="store_true", help="print JSON")
        parser.set_defaults(run=run)


def _verify(options: Namespace) -> int:
    save = read_save(options.file)
    verdict, names = audit(save.record), names_in(save.record)
    print(json.dumps(verdict_json(verdict, names)) if options.json else describe_verdict(verdict, names))
    if save.finished and save.hosting:
        print(_STILL_HOSTING, file=sys.stderr)
    return exit_status(verdict)


def _export(options: Namespace) -> int:
    print(json.dumps(export(read_save(options.file).record)))
    return 0
