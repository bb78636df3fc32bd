"""Position files: the JSON that `ttr-qt score` and the scorer in the window share."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict, replace

from ttr_qt.atlas.entries import ROUTE_COLORS, Entry, Gazetteer
from ttr_qt.atlas.faults import Faults, GiveUp, Place, refusal
from ttr_qt.atlas.limits import MAX_CITIES, MAX_FILE_BYTES, MAX_ROUTES, MAX_TICKETS
from ttr_qt.atlas.position import Position, position_faults
from ttr_qt.atlas.spelling import decode, quoted
from ttr_qt.engine import PRESETS, STANDARD, Board, Holding, Rules
from ttr_qt.engine.rules import MAX_CARS, MAX_PLAYERS, MIN_CARS, SWITCHES
from ttr_qt.errors import BadInput
from ttr_qt.phrases import NOTHING, Phrase, joined
from ttr_qt.storage.files import read_file, write_file
from ttr_qt.storage.maps import DEFAULT_MAP, find_map, lasting_name, load_map

FORMAT = 1
_LONGEST_PATH = 1000


def read_position(path: Path) -> Position:
    """Raises `BadInput`, with every reason, unless a game could have come to this position."""
    document, faults = _parse(path), Faults()
    impossible: list[Phrase] = []
    with suppress(GiveUp):
        position = _position(document, path.parent, faults)
        impossible = position_faults(position)
        if not faults and not impossible:
            return position
    raise refusal(str(path), [*faults, *impossible])


def write_position(path: Path, position: Position) -> None:
    board = position.map.board
    ids = [city.id for city in board.cities]
    colors = {color: name for name, color in ROUTE_COLORS.items()}

    def track(index: int) -> list[str]:
        route, twin = board.routes[index], board.twins[index]
        alike = twin is None or board.routes[twin].color == route.color
        return [ids[route.a], ids[route.b], *([] if alike else [colors[route.color]])]

    def lines(table: dict[str, object], indent: str) -> str:
        return ",\n".join(f'{indent}"{key}": {json.dumps(v, ensure_ascii=False)}' for key, v in table.items())

    players: list[dict[str, object]] = [
        {
            "name": name,
            "routes": [track(route) for route in holding.routes],
            "stations": [ids[city] for city in holding.stations],
            "tickets": [[ids[board.tickets[t].a], ids[board.tickets[t].b]] for t in holding.tickets],
        }
        for name, holding in zip(position.names, position.holdings, strict=True)
    ]
    preset = next((name for name, rules in PRESETS.items() if rules == position.rules), None)
    house = {rule: value for rule, value in asdict(position.rules).items() if rule in (*SWITCHES, "cars")}
    head = lines({"format": FORMAT, "map": position.map_name, "rules": preset or house}, "  ")
    body = ",\n".join(f"    {{\n{lines(player, ' ' * 6)}\n    }}" for player in players)
    write_file(path, f'{{\n{head},\n  "players": [\n{body}\n  ]\n}}\n'.encode(errors="backslashreplace"))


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
    top = Entry(document, Place(), faults, ("players",), ("format", "map", "rules"))
    top.check_format(FORMAT)
    map_name, rules = top.text("map", _LONGEST_PATH) or DEFAULT_MAP, _rules(top)
    tables = top.items("players", MAX_PLAYERS)
    # Against the wrong map or rules, the players would seem full of faults that they do not have.
    if faults:
        raise GiveUp
    map_file = find_map(map_name, folder)
    game_map, map_name = load_map(map_file), lasting_name(map_file)
    gazetteer = Gazetteer(game_map.board.cities)
    players = [_player(seat, table, faults) for seat, table in enumerate(tables)]
    routes = _routes(game_map.board, gazetteer, players)
    holdings = tuple(
        Holding(owned, _stations(gazetteer, player), _tickets(game_map.board, gazetteer, player))
        for player, owned in zip(players, routes, strict=True)
    )
    return Position(game_map, map_name, rules, tuple(player.place.title for player in players), holdings)


def _rules(top: Entry) -> Rules:
    if not isinstance(top.get("rules"), dict):
        return top.choice("rules", PRESETS, STANDARD)
    entry = Entry(top.get("rules"), Place("rules"), top.faults, optional=(*SWITCHES, "cars"))
    switches = {switch: entry.flag(switch, getattr(STANDARD, switch)) for switch in SWITCHES}
    return replace(STANDARD, **switches, cars=entry.whole("cars", MIN_CARS, MAX_CARS, None))


def _player(seat: int, table: object, faults: Faults) -> Entry:
    player = Entry(
        table,
        Place(Phrase("player {number}", number=seat + 1)),
        faults,
        ("name",),
        ("routes", "stations", "tickets"),
    )
    player.place = Place(player.text("name") or player.place.title)
    return player


def _routes(board: Board, gazetteer: Gazetteer, players: list[Entry]) -> list[tuple[int, ...]]:
    claims = [
        (seat, tracks)
        for seat, player in enumerate(players)
        for value in player.items("routes", MAX_ROUTES)
        if (tracks := _tracks(board, gazetteer, player, value))
    ]
    # Those who name their track of a double route get it first; the others take what is left.
    taken = {tracks[0] for _, tracks in claims if len(tracks) == 1}
    routes: list[list[int]] = [[] for _ in players]
    for seat, tracks in claims:
        routes[seat].append(next((track for track in tracks if track not in taken), tracks[0]))
        taken.add(routes[seat][-1])
    return list(map(tuple, routes))


def _tracks(board: Board, gazetteer: Gazetteer, player: Entry, value: object) -> tuple[int, ...]:
    """The tracks that two cities, and perhaps a colour, may mean."""
    color = None
    if isinstance(value, list) and len(value) == 3:
        value, color = value[:2], player.word(value[2], "color", ROUTE_COLORS)
    pair = gazetteer.pair(value, player)
    if pair is None:
        return ()
    tracks = tuple(
        track
        for track in board.between(*pair)
        if color is None or board.routes[track].color == ROUTE_COLORS[color]
    )
    if not tracks:
        a, b = (board.cities[city].name for city in pair)
        ends = dict.fromkeys(board.routes[route].far_end(pair[0]) for route in board.routes_at[pair[0]])
        if pair[1] in ends:
            advice = Phrase("Leave the colour out.")
        elif onward := [board.cities[city].name for city in ends]:
            advice = Phrase("From {city}, routes lead to {cities}.", city=a, cities=onward)
        else:
            advice = Phrase("From {city}, routes lead to no city.", city=a)
        problem = (
            Phrase("there is no {color} route {a} – {b}") if color else Phrase("there is no route {a} – {b}")
        )
        player.fault(problem.given(color=color, a=a, b=b), advice)
    return tracks


def _stations(gazetteer: Gazetteer, player: Entry) -> tuple[int, ...]:
    cities = (gazetteer.find(value, player) for value in player.items("stations", MAX_CITIES))
    return tuple(city for city in cities if city is not None)


def _tickets(board: Board, gazetteer: Gazetteer, player: Entry) -> tuple[int, ...]:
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
            player.fault(Phrase("there is no ticket {a} – {b}", a=a, b=b), advice if others else NOTHING)
    return tuple(tickets)
