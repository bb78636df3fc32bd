"""Position files: the JSON that `ttr-qt score` and the scorer in the window share."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ttr_qt.atlas.entries import Gazetteer, Stanza, ticket_set_called
from ttr_qt.atlas.faults import Faults, GiveUp, Location, unusable
from ttr_qt.atlas.limits import MAX_CITIES, MAX_FILE_BYTES, MAX_TICKETS
from ttr_qt.atlas.position import Position, as_played, position_faults
from ttr_qt.atlas.spelling import quoted
from ttr_qt.decoding import decode
from ttr_qt.engine import PRESETS, STANDARD, Board, Holding, Rules
from ttr_qt.engine.board import BASE_SET
from ttr_qt.engine.rules import HOUSE_TERMS, MAX_CARS, MAX_PLAYERS, MIN_CARS, SWITCHES
from ttr_qt.errors import BadInput
from ttr_qt.phrases import NOTHING, Phrase, joined
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.maps import DEFAULT_MAP, find_map, lasting_name, load_map
from ttr_qt.storage.position_routes import read_routes, written_route

FORMAT = 2
_LONGEST_PATH = 1000
_NUMBERS = {"cars": (MIN_CARS, MAX_CARS), **HOUSE_TERMS}


def read_position(path: Path) -> Position:
    """Raises `BadInput`, with every reason, unless a game could have come to this position."""
    document, faults = _parse(path), Faults()
    impossible: list[Phrase] = []
    with suppress(GiveUp):
        position = _position(document, path.parent, faults)
        impossible = position_faults(position)
        if not faults and not impossible:
            return position
    raise unusable(str(path), [*faults, *impossible])


def write_position(path: Path, position: Position) -> None:
    board, rules = position.map.board, position.rules
    ids = [city.id for city in board.cities]

    def lines(table: dict[str, object], indent: str) -> str:
        return ",\n".join(f'{indent}"{key}": {json.dumps(v, ensure_ascii=False)}' for key, v in table.items())

    players: list[dict[str, object]] = [
        {
            "name": name,
            "routes": [written_route(board, route) for route in holding.routes],
            "stations": [ids[city] for city in holding.stations],
            "tickets": [[ids[board.tickets[t].a], ids[board.tickets[t].b]] for t in holding.tickets],
        }
        for name, holding in zip(position.names, position.holdings, strict=True)
    ]
    top: dict[str, object] = {"format": _format(position), "map": position.map_name, "rules": _written(rules)}
    if rules.ticket_set != BASE_SET:
        top["ticket_set"] = rules.ticket_set
    head = lines(top, "  ")
    body = ",\n".join(f"    {{\n{lines(player, ' ' * 6)}\n    }}" for player in players)
    write_file(path, f'{{\n{head},\n  "players": [\n{body}\n  ]\n}}\n'.encode(errors="backslashreplace"))


def _format(position: Position) -> int:
    """The first, wherever it can hold the position, so that an older copy reads the file too."""
    board, holdings = position.map.board, position.holdings
    held = {board.tickets[ticket] for holding in holdings for ticket in holding.tickets}
    details = (part for each in holdings for route in each.routes for part in written_route(board, route))
    fits = held <= set(board.printed.tickets) and all(isinstance(part, str) for part in details)
    return 1 if fits and not position.rules.vary_the_board else FORMAT


def _written(rules: Rules) -> object:
    rules = replace(rules, ticket_set=BASE_SET)
    house = {rule: getattr(rules, rule) for rule in (*SWITCHES, "cars")} | rules.house_terms
    return next((name for name, preset in PRESETS.items() if preset == rules), house)


def _parse(path: Path) -> object:
    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise BadInput(
                    Phrase(
                        "Cannot use {path}: the key {key} is given twice. Keep one.",
                        path=path,
                        key=quoted(key),
                    )
                )
        return dict(pairs)

    try:
        return json.loads(decode(read_file(path, MAX_FILE_BYTES), str(path)), object_pairs_hook=table)
    except json.JSONDecodeError as error:
        problem = Phrase(
            "Cannot read {path} as JSON: {cause} (line {line}, column {column}).",
            path=path,
            cause=error.msg,
            line=error.lineno,
            column=error.colno,
        )
        raise BadInput(joined(" ", [problem, _advice(error)])) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(
            Phrase("Cannot read {path}: it is nested too deeply, or a number is too long.", path=path)
        ) from error


def _advice(error: json.JSONDecodeError) -> Phrase | None:
    found = error.doc[error.pos : error.pos + 1]
    if found in set("“”„‘’'"):
        return Phrase('Use straight double quotes (").')
    if found in set("]}") and error.doc[: error.pos].rstrip().endswith(","):
        return Phrase("Take out the comma before the closing bracket.")
    return Phrase("JSON has no comments.") if found in set("/#") else None


def _position(document: object, folder: Path, faults: Faults) -> Position:
    top = Stanza(document, Location(), faults, ("players",), ("format", "map", "rules", "ticket_set"))
    top.check_format(FORMAT)
    map_name, rules = top.text("map", _LONGEST_PATH) or DEFAULT_MAP, _rules(top)
    tables = top.items("players", MAX_PLAYERS)
    # Against the wrong map or rules, the players would seem full of faults that they do not have.
    if faults:
        raise GiveUp
    map_file = find_map(map_name, folder)
    game_map, mixed = load_map(map_file), "ticket_set" not in top
    if not mixed:
        rules = replace(rules, ticket_set=_ticket_set(top, game_map.board))
    game_map = as_played(game_map, rules, mixed=mixed)
    gazetteer = Gazetteer(game_map.board.cities)
    players = [_player(seat, table, faults) for seat, table in enumerate(tables)]
    routes = read_routes(game_map.board, gazetteer, players)
    holdings = tuple(
        Holding(owned, _stations(gazetteer, player), _tickets(game_map.board, gazetteer, player))
        for player, owned in zip(players, routes, strict=True)
    )
    names = tuple(player.place.title for player in players)
    return Position(game_map, lasting_name(map_file), rules, names, holdings, mixed)


def _rules(top: Stanza) -> Rules:
    if not isinstance(top.get("rules"), dict):
        return top.choice("rules", PRESETS, STANDARD)
    entry = Stanza(top.get("rules"), Location("rules"), top.faults, optional=(*SWITCHES, *_NUMBERS))
    switches = {switch: entry.flag(switch, getattr(STANDARD, switch)) for switch in SWITCHES}
    numbers = {key: entry.whole(key, *bounds, None) for key, bounds in _NUMBERS.items()}
    return replace(STANDARD, **switches, **numbers)


def _ticket_set(top: Stanza, board: Board) -> str:
    """By its name or its title. A name such as 1912 may have been written as a number."""
    value = top.get("ticket_set")
    if isinstance(value, int | float):
        value = quoted(value).removesuffix(".0")
    called = ticket_set_called(board, value) if isinstance(value, str) else None
    if (name := called or top.word(value, "ticket_set", board.sets)) is None:
        raise GiveUp
    return name


def _player(seat: int, table: object, faults: Faults) -> Stanza:
    player = Stanza(
        table,
        Location(Phrase("player {number}", number=seat + 1)),
        faults,
        ("name",),
        ("routes", "stations", "tickets"),
    )
    player.place = Location(player.text("name") or player.place.title)
    return player


def _stations(gazetteer: Gazetteer, player: Stanza) -> tuple[int, ...]:
    cities = (gazetteer.find(value, player) for value in player.items("stations", MAX_CITIES))
    return tuple(city for city in cities if city is not None)


def _tickets(board: Board, gazetteer: Gazetteer, player: Stanza) -> tuple[int, ...]:
    indexes = {frozenset((ticket.a, ticket.b)): index for index, ticket in enumerate(board.tickets)}
    tickets = []
    for value in player.items("tickets", MAX_TICKETS):
        pair = gazetteer.pair(value, player)
        if pair and frozenset(pair) in indexes:
            tickets.append(indexes[frozenset(pair)])
        elif pair:
            a, b = (board.cities[city].name for city in pair)
            others = [board.title(ticket) for ticket in board.tickets if {ticket.a, ticket.b} & set(pair)]
            advice = Phrase("Tickets with one of these cities: {tickets}.", tickets=others[:8])
            problem = Phrase("there is no ticket {a} – {b}", a=a, b=b)
            if sets := _sets_with(board, pair):
                problem = Phrase("the ticket {a} – {b} is not in this set", a=a, b=b)
                advice = Phrase('It is in: {sets}. Name that set, or leave "ticket_set" out.', sets=sets)
            player.fault(problem, advice if sets or others else NOTHING)
    return tuple(tickets)


def _sets_with(board: Board, pair: tuple[int, int]) -> list[str]:
    return [
        name
        for name, each in board.sets.items()
        if any({ticket.a, ticket.b} == set(pair) for ticket in each.tickets)
    ]
