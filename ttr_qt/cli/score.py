"""`ttr-qt score`: the final scores of a position, such as that of a cardboard game."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from ttr_qt.atlas.position import Position
from ttr_qt.cli import Commands
from ttr_qt.engine import Board, Holding, Result, Score, score
from ttr_qt.storage.positions import read_position


def register(commands: Commands) -> None:
    parser = commands.add_parser("score", help="score an end position, such as that of a cardboard game")
    parser.add_argument("position", type=Path, metavar="POSITION.json")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=_score)


def _score(options: argparse.Namespace) -> int:
    position = read_position(options.position)
    result = score(position.map.board, position.holdings)
    print(json.dumps(result.to_json(position.names)) if options.json else _report(position, result))
    return 0


def _report(position: Position, result: Result) -> str:
    lines = []
    for name, holding, each in zip(position.names, position.holdings, result.scores, strict=True):
        lines += [name, *_account(position.map.board, holding, each), ""]
    best = result.scores[result.winners[0]].total
    winners = " and ".join(position.names[seat] for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    tied = sum(each.total == best for each in result.scores) > len(result.winners)
    tie_break = ", on the tie-break (most tickets, fewest stations, longest path)" if tied else ""
    return "\n".join([*lines, f"{winners} {verb} with {_count(best, 'point')}{tie_break}."])


def _account(board: Board, holding: Holding, each: Score) -> Iterator[str]:
    cars = sum(board.routes[route].length for route in holding.routes)
    yield f"{each.routes:+6}  {_count(len(holding.routes), 'route')}, {_count(cars, 'car')}"
    for ticket in (board.tickets[index] for index in each.completed):
        yield f"{ticket.points:+6}  {board.title(ticket)}"
    for ticket in (board.tickets[index] for index in each.failed):
        yield f"{-ticket.points:+6}  {board.title(ticket)}, not joined"
    for loan in each.loans:
        lent = board.title(board.routes[loan.route])
        yield f"{'':6}  the station in {board.cities[loan.city].name} lends {lent}"
    if board.terms.stations:
        unbuilt = board.terms.stations - len(holding.stations)
        yield f"{each.stations:+6}  {_count(unbuilt, 'station')} not built"
    if board.terms.express_points:
        yield f"{_bonus(each.express)}  longest path: {_count(each.longest_path, 'car')}"
    if board.terms.globetrotter_points:
        yield f"{_bonus(each.globetrotter)}  Globetrotter: {_count(len(each.completed), 'ticket')} completed"
    yield f"{each.total:6}  in all"


def _bonus(points: int) -> str:
    return f"{points:+6}" if points else " " * 6


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
