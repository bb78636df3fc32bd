"""`stats`."""

import json
import sys
from argparse import Namespace

from ttr_qt.cli import Commands, warn
from ttr_qt.stats.careers import Career
from ttr_qt.stats.gathering import Stats, gather
from ttr_qt.stats.spreadsheet import spreadsheet
from ttr_qt.text import plain

_LONGEST_WARNING = 2000


def register(commands: Commands) -> None:
    summary = "show each player's games, wins and rating"
    parser = commands.add_parser("stats", help=summary, description=summary.capitalize() + ".")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    stats = _gather_with_a_bar() if sys.stderr.isatty() else gather()
    faults = [plain(fault, _LONGEST_WARNING) for fault in stats.passed_over]
    for fault in faults:
        warn(f"Passed over: {fault}")
    if options.json:
        players = [_player_json(career, stats) for career in stats.careers.values()]
        print(json.dumps({"games": stats.games, "players": players, "passed_over": faults}))
    elif options.csv:
        sys.stdout.buffer.write(spreadsheet(stats))
    elif stats.games:
        _print_table(stats)
    else:
        print("No finished games yet.")
    return 0


def _gather_with_a_bar() -> Stats:
    # Here and below, rich is loaded only for people: a script need not wait for it.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Checking new games", visible=False)
        return gather(lambda done, total: bar.update(task, completed=done, total=total, visible=True))


def _player_json(career: Career, stats: Stats) -> dict[str, object]:
    return {
        "name": career.name,
        "bot": career.who.bot,
        "levels": career.levels,
        "merged_names": career.merged,
        "games": career.games,
        "wins": career.wins,
        "shared_wins": career.shared_wins,
        "best_score": career.best_score,
        "mean_score": career.mean_score,
        "tickets_completed": career.tickets,
        "rating": round(career.rating.value),
        "rating_deviation": round(career.rating.deviation),
        "rating_history": [round(game.rating.value) for game in career.appearances],
        "beaten": [each.level for each in career.beaten],
        "head_to_head": [
            {"name": stats.careers[who].name, "bot": who.bot, "games": rivalry.games, **vars(rivalry)}
            for who, rivalry in career.rivalries
        ],
    }


def _print_table(stats: Stats) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = "Rating", "Games", "Wins", "Best", "Mean", "Tickets"
    figures = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    grid = Table(Column("Player", overflow="fold"), *figures, "Has beaten", box=None, pad_edge=False)
    for career in stats.careers.values():
        rungs = career.beaten
        grid.add_row(
            f"{career.name} (bot)" if career.who.bot else career.name,
            f"{career.rating.value:.0f}",
            f"{career.games:,}",
            f"{career.wins:,}",
            str(career.best_score),
            f"{career.mean_score:.1f}",
            f"{career.tickets:,}",
            rungs[-1].name if rungs and not career.who.bot else "",
        )
    print(f"Games: {stats.games:,}")
    Console(markup=False, emoji=False, highlight=False).print(grid)
