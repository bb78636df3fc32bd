"""`simulate`."""

import json
import os
import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from time import perf_counter

from msgspec import to_builtins
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from ttr_qt.bots import LEVELS, make_bot
from ttr_qt.cli import Commands, warn
from ttr_qt.cli.choosing import TICKETS_HELP, chosen_rules
from ttr_qt.engine import PRESETS
from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.errors import BadInput
from ttr_qt.play.simulate import Contest, simulate
from ttr_qt.play.standings import Figures, standings
from ttr_qt.storage.maps import DEFAULT_MAP, load_map


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "simulate", help="play bots against each other", description="Play bots against each other."
    )
    add = parser.add_argument
    add("--bots", required=True, metavar="BOT,BOT", help=f"2 to 5 of {', '.join(LEVELS)} or module:Class")
    add("--games", type=_count, default=100, metavar="N", help="how many games (default 100)")
    add("--seed", type=int, metavar="S", help="the same seed gives the same games (default: a new one)")
    add("--jobs", type=_jobs, default=1, metavar="J", help="processes to use; 0 for one a core (default 1)")
    add("--save-dir", type=Path, metavar="DIR", help="write each game there as a .ttr file")
    add("--map", default=DEFAULT_MAP, help="a map's name or path (default europe)")
    add("--tickets", metavar="SET", help=TICKETS_HELP)
    add("--rules", choices=PRESETS, default="standard", help="the preset (default standard)")
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=_run)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _jobs(text: str) -> int:
    return (os.cpu_count() or 1) if text == "0" else _count(text)


def _run(options: Namespace) -> int:
    bots = tuple(name.strip() for name in options.bots.split(","))
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise BadInput(f"--bots takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}")
    seed = Random().getrandbits(32) if options.seed is None else options.seed
    game_map = load_map(options.map)
    rules = chosen_rules(game_map, options.rules, options.tickets, len(bots))
    contest = Contest(game_map, rules, bots, seed, options.save_dir)
    console = Console(stderr=True)
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        for bot in bots:
            make_bot(bot, Random(seed))
        start, games = perf_counter(), simulate(contest, options.games, options.jobs)
        if console.is_terminal:
            games = iter(track(games, "Playing", options.games, console=console, transient=True))
        outcomes = list(games)
        seconds = perf_counter() - start
    table = standings(bots, outcomes)
    decisions = sum(effort.decisions for outcome in outcomes for effort in outcome.efforts)
    capped = [outcome.number + 1 for outcome in outcomes if outcome.result is None]
    if options.json:
        report = {"games": len(outcomes), "decisions": decisions, "seconds": seconds, "seed": seed}
        print(json.dumps(report | {"capped": capped, "bots": to_builtins(table)}))
    else:
        print(f"Games: {len(outcomes):,} (seed {seed}), with {decisions:,} decisions in {seconds:.1f} s")
        Console(markup=False, emoji=False, highlight=False).print(_tabulate(table))
    for each in table:
        if each.faults:
            warn(f"{each.first_fault}. Moves made in its stead: {each.faults:,}")
    if capped:
        warn(f"Games stopped unfinished after {contest.max_moves:,} moves: {', '.join(map(str, capped))}")
    return 1 if any(each.faults for each in table) else 0


def _tabulate(table: list[Figures]) -> Table:
    headings = "Wins (95%)", "Score (95%)", "Tickets\nfailed", "Decision, ms\nmean / most"
    figures = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    grid = Table(Column("Bot", overflow="fold"), *figures, box=None, pad_edge=False)
    for each in table:
        low, high = each.win_rate_interval
        score = "-" if each.mean_score is None else f"{each.mean_score:.1f}"
        if each.mean_score_interval:
            score += " ({:.1f} to {:.1f})".format(*each.mean_score_interval)
        grid.add_row(
            each.bot,
            f"{each.win_rate:.1%} ({low * 100:.1f} to {high * 100:.1f})",
            score,
            f"{each.tickets_failed:.1%}",
            f"{each.mean_decision * 1000:.1f} / {each.slowest_decision * 1000:.0f}",
        )
    return grid
