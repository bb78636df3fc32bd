"""The rules that `--rules` and `--tickets` ask for."""

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.atlas.entries import ticket_set_called
from ttr_qt.atlas.spelling import quoted
from ttr_qt.engine import PRESETS, Rules
from ttr_qt.errors import BadInput

TICKETS_HELP = "one of the map's ticket sets, such as 1912, 1910, mega or big-cities (default: base)"


def chosen_rules(game_map: Map, preset: str, tickets: str | None, players: int) -> Rules:
    rules = PRESETS[preset]
    if tickets is not None:
        rules = replace(rules, ticket_set=_set_called(game_map, tickets))
    if objection := rules.objection(game_map.board, players):
        raise BadInput(f"{game_map.title} cannot seat {players}. {objection}")
    return rules


def _set_called(game_map: Map, written: str) -> str:
    if name := ticket_set_called(game_map.board, written):
        return name
    sets = ", ".join(game_map.board.sets)
    raise BadInput(f"{game_map.title} has no ticket set {quoted(written)}. It has: {sets}")
