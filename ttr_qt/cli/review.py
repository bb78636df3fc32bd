"""`ttr-qt review`: why a finished game was won and lost."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from ttr_qt.cli import Commands
from ttr_qt.cli.reports import finishing_order
from ttr_qt.record.replay import Replay
from ttr_qt.review.report import Review
from ttr_qt.review.reviewing import review
from ttr_qt.storage.saves import read_save

_ROWS = 12


def register(commands: Commands) -> None:
    summary = "show why a finished game was won and lost"
    parser = commands.add_parser("review", help=summary, description=summary.capitalize() + ".")
    parser.add_argument("file", type=Path, metavar="FILE", help="a .ttr file")
    parser.add_argument("--json", action="store_true", help="print the chances and findings as JSON")
    parser.set_defaults(run=_review)


def _review(options: Namespace) -> int:
    record, errors = read_save(options.file).record, Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=1)
        replay = Replay(record)
        report = review(record, replay, lambda done: bar.update(task, completed=done))
    if options.json:
        print(json.dumps(_as_json(report)))
    else:
        console = Console(markup=False, emoji=False, color_system=None)
        with console.capture() as text:
            for part in _account(report, replay):
                console.print(part)
        print("\n".join(line.rstrip() for line in text.get().splitlines()))
    return 0


def _as_json(report: Review) -> dict[str, object]:
    return {
        "chances": [{"move": each.move, "seats": each.seats} for each in report.chances],
        "findings": [
            {
                "seat": each.seat,
                "move": each.move,
                "kind": each.kind,
                "points": each.points,
                "text": each.text,
            }
            for each in report.findings
        ],
    }


def _account(report: Review, replay: Replay) -> Iterator[str | Table]:
    names, result, last = [seat.name for seat in replay.seats], replay.result, len(report.chances) - 1
    yield "Chance of winning"
    columns = (Column(heading, justify="right", overflow="fold") for heading in ("After move", *names))
    table = Table(*columns, box=None, pad_edge=False)
    for row in sorted({round(last * part / _ROWS) for part in range(_ROWS + 1)}):
        forecast = report.chances[row]
        table.add_row(str(forecast.move or "the deal"), *(f"{chance:.0%}" for chance in forecast.seats))
    yield table
    for seat in finishing_order(result):
        verdict = "lost" if seat not in result.winners else "shared the win" if result.winners[1:] else "won"
        yield f"\n{names[seat]} {verdict}, with a score of {result.scores[seat].total}."
        lines = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2), pad_edge=True)
        for finding in report.findings:
            if finding.seat == seat:
                lines.add_row(f"Move {finding.move}", finding.text)
        lines.add_row("Luck", report.luck[seat])
        yield lines
