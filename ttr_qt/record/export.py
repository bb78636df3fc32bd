"""A finished game as JSON, by name and not by index. docs/reference/export.md gives the schema."""

import re
from dataclasses import asdict
from typing import Any

from msgspec import Struct, structs

from ttr_qt.engine import CARDS, Board, Card, Payment, events
from ttr_qt.record.audit import audit
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay, Step

EXPORT_VERSION = 1


def export(record: Record) -> dict[str, Any]:
    replay = Replay(record)
    board, verdict = replay.map.board, audit(record, replay.map)
    deal, *moves = replay.steps
    return {
        "format": EXPORT_VERSION,
        "game": replay.setup.game_id.hex(),
        "audit": verdict.audit.value,
        "fingerprint": verdict.fingerprint,
        "practice": bool(verdict.practice),
        **structs.asdict(verdict.practice),
        "taken_back_to": list(replay.taken_back_to),
        "map": _board(board),
        "rules": structs.asdict(replay.rules) | {"cars": replay.rules.cars_on(board)},
        "players": [{"name": seat.name, "color": seat.color, "bot": seat.bot} for seat in replay.seats],
        "first": deal.views[None].turn,
        "deal": [_tagged(board, event) for event in deal.events],
        "moves": [_move(board, number, step) for number, step in enumerate(moves, 1)],
        "result": replay.result.to_json([seat.name for seat in replay.seats]),
    }


def _board(board: Board) -> dict[str, Any]:
    def ends(link: Any) -> dict[str, Any]:
        return structs.asdict(link) | {"a": board.cities[link.a].id, "b": board.cities[link.b].id}

    return {
        "name": board.name,
        "cities": [{"id": city.id, "name": city.name} for city in board.cities],
        "routes": [
            ends(route) | {"color": "gray" if route.color is None else str(route.color)}
            for route in board.routes
        ],
        "tickets": [ends(ticket) for ticket in board.tickets],
        "terms": asdict(board.terms),
    }


def _move(board: Board, number: int, step: Step) -> dict[str, Any]:
    assert step.move
    return {
        "number": number,
        "seat": step.seat,
        "by": step.by,
        "move": _tagged(board, step.move),
        "events": [_tagged(board, event) for event in step.events],
    }


def _tagged(board: Board, item: Struct) -> dict[str, Any]:
    fields = structs.asdict(item)
    if isinstance(item, events.Reshuffled):
        fields["cards"] = tuple(card for card in CARDS for _ in range(item.cards[card]))
    if "city" in fields:
        fields["city"] = board.cities[fields["city"]].id
    kind = re.sub("(?<!^)(?=[A-Z])", "_", type(item).__name__).lower()
    return {"type": kind} | {name: _plain(value) for name, value in fields.items()}


def _plain(value: object) -> object:
    if isinstance(value, Payment | tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, Card) else value
