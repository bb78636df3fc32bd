"""How a position file names a track: by its two cities, and by what tells it from those beside it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from ttr_qt.atlas.entries import ROUTE_COLORS, Gazetteer, Stanza, as_number
from ttr_qt.atlas.limits import MAX_ROUTE_LENGTH, MAX_ROUTES
from ttr_qt.engine import Board, Route
from ttr_qt.phrases import Phrase

_COLOR_NAMES = {color: name for name, color in ROUTE_COLORS.items()}
_TRAITS = ("color", "length", "tunnel", "locomotives")


class _Claim(NamedTuple):
    seat: int
    tracks: tuple[int, ...]
    """Those that it may mean."""


def written_route(board: Board, route: int) -> list[object]:
    track, beside = board.routes[route], [board.routes[each] for each in board.parallels[route]]
    ends: list[object] = [board.cities[track.a].id, board.cities[track.b].id]
    detail = {}
    for trait, value in _traits(track).items():
        if len(alike := [each for each in beside if _traits(each)[trait] == value]) < len(beside):
            detail[trait], beside = value, alike
    if set(detail) <= {"color", "length"} and len(detail) < 2:
        return [*ends, *detail.values()]
    return [*ends, detail]


def read_routes(board: Board, gazetteer: Gazetteer, players: Sequence[Stanza]) -> list[tuple[int, ...]]:
    """Each player's tracks. One who does not say which track is theirs has whichever the others leave."""
    claims = [
        _Claim(seat, tracks)
        for seat, player in enumerate(players)
        for value in player.items("routes", MAX_ROUTES)
        if (tracks := _tracks(board, gazetteer, player, value))
    ]
    rivals: dict[tuple[int, ...], list[_Claim]] = defaultdict(list)
    for claim in claims:
        rivals[board.parallels[claim.tracks[0]]].append(claim)
    shared_out = {tracks: iter(_share_out(board, each, players)) for tracks, each in rivals.items()}
    routes: list[list[int]] = [[] for _ in players]
    for claim in claims:
        routes[claim.seat].append(next(shared_out[board.parallels[claim.tracks[0]]]))
    return list(map(tuple, routes))


def _share_out(board: Board, claims: Sequence[_Claim], players: Sequence[Stanza]) -> Sequence[int]:
    """A track for each claim on one pair of cities."""
    ways = [
        way
        for way in permutations(board.parallels[claims[0].tracks[0]], len(claims))
        if all(track in claim.tracks for track, claim in zip(way, claims, strict=True))
    ]
    for place, claim in enumerate(claims):
        if len(lengths := sorted({board.routes[way[place]].length for way in ways})) > 1:
            route = board.routes[claim.tracks[0]]
            problem = Phrase("the tracks of {title} differ in length ({lengths})")
            advice = Phrase('Say which, like ["{a}", "{b}", {length}].', length=lengths[0])
            players[claim.seat].fault(
                problem.given(title=board.title(route), lengths=lengths),
                advice.given(a=board.cities[route.a].name, b=board.cities[route.b].name),
            )
    # With no way, some track is owned twice, and the position is refused for that.
    return ways[0] if ways else [claim.tracks[0] for claim in claims]


def _traits(route: Route) -> dict[str, object]:
    values = _COLOR_NAMES[route.color], route.length, route.tunnel, route.locomotives
    return dict(zip(_TRAITS, values, strict=True))


def _wanted(detail: object, player: Stanza) -> dict[str, object]:
    """A colour, a length, or a table with any of the keys that a map gives a route."""
    if not isinstance(detail, dict):
        detail = {"color": detail or ""} if as_number(detail) is None else {"length": detail}
    entry = Stanza(detail, player.place, player.faults, optional=_TRAITS)
    wanted = {
        "color": entry.word(entry.get("color"), "color", ROUTE_COLORS) if "color" in entry else None,
        "length": entry.whole("length", 1, MAX_ROUTE_LENGTH, None),
        "tunnel": entry.flag("tunnel") if "tunnel" in entry else None,
        "locomotives": entry.whole("locomotives", 0, MAX_ROUTE_LENGTH, None),
    }
    return {trait: value for trait, value in wanted.items() if value is not None}


def _tracks(board: Board, gazetteer: Gazetteer, player: Stanza, value: object) -> tuple[int, ...]:
    wanted: dict[str, object] = {}
    if isinstance(value, list) and len(value) == 3:
        value, wanted = value[:2], _wanted(value[2], player)
    pair = gazetteer.pair(value, player)
    if pair is None:
        return ()
    between = board.between(*pair)
    tracks = tuple(track for track in between if wanted.items() <= _traits(board.routes[track]).items())
    if not tracks:
        a, b = (board.cities[city].name for city in pair)
        if set(wanted) == {"color"}:
            problem = Phrase("there is no {color} route {a} – {b}", color=wanted["color"])
        elif between:
            problem = Phrase("no track of {a} – {b} is like that")
        else:
            problem = Phrase("there is no route {a} – {b}")
        player.fault(problem.given(a=a, b=b), _advice(board, pair, wanted))
    return tracks


def _advice(board: Board, pair: tuple[int, int], wanted: dict[str, object]) -> Phrase:
    if board.between(*pair):
        if set(wanted) == {"color"}:
            return Phrase("Leave the colour out.")
        return Phrase("Give only the two cities.")
    city = board.cities[pair[0]].name
    ends = dict.fromkeys(board.routes[route].far_end(pair[0]) for route in board.routes_at[pair[0]])
    if onward := [board.cities[end].name for end in ends]:
        return Phrase("From {city}, routes lead to {cities}.", city=city, cities=onward)
    return Phrase("From {city}, routes lead to no city.", city=city)
