"""Checks that what a host sends can be shown at all. Whether it is true is for the audit."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict, replace

from ttr_qt.engine import CARDS, Board, Event, Payment, Phase, Sight, events
from ttr_qt.engine.cards import FULL_DECK
from ttr_qt.engine.rules import DISPLAY_SIZE, MAX_CARS, MAX_PLAYERS, MIN_PLAYERS, TUNNEL_FLIPS
from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import BOT_NAME_LIMIT
from ttr_qt.record.packing import Malformed
from ttr_qt.table.evening import Evening
from ttr_qt.table.room import CHAT_LIMIT, MOST_SPECTATORS, NAME_LIMIT, TABLE_NAME_LIMIT, ChatLine, Room
from ttr_qt.text import plain

_ALL_CARDS = sum(FULL_DECK)
_POINTS = range(-(10**7), 10**7)

_TABLE = Phrase("the table is impossible")
_SEAT = Phrase("a seat is impossible")
_PILE = Phrase("a pile is impossible")
_LAST_ROUND = Phrase("the last round is impossible")
_TICKET = Phrase("a ticket is impossible")
_OFFER = Phrase("the offer is impossible")
_ROUTE = Phrase("a route is impossible")
_STATION = Phrase("a station is impossible")
_PLAYER = Phrase("a player is impossible")
_TUNNEL = Phrase("the tunnel is impossible")
_RESULT = Phrase("the result is impossible")
_WINNER = Phrase("a winner is impossible")
_SCORE = Phrase("a score is impossible")


def require(condition: object, fault: Phrase) -> None:
    if not condition:
        raise Malformed(fault)


def _within(values: Iterable[int | None], allowed: range, fault: Phrase) -> None:
    require(all(value is None or value in allowed for value in values), fault)


def _distinct(values: Iterable[int], count: int, fault: Phrase) -> None:
    listed = list(values)
    require(len(set(listed)) == len(listed), fault)
    _within(listed, range(count), fault)


def clean_room(room: Room) -> Room:
    seats = len(room.places)
    require(MIN_PLAYERS <= seats <= MAX_PLAYERS and len(room.spectators) <= MOST_SPECTATORS, _TABLE)
    _within([room.options.youngest], range(seats), _SEAT)
    _distinct(room.held_up_by, seats, _SEAT)
    places = (
        replace(place, name=plain(place.name, NAME_LIMIT), bot=place.bot and plain(place.bot, BOT_NAME_LIMIT))
        for place in room.places
    )
    spectators = tuple(plain(name, NAME_LIMIT) for name in room.spectators)
    return replace(room, name=plain(room.name, TABLE_NAME_LIMIT), places=tuple(places), spectators=spectators)


def clean_evening(evening: Evening, seats: int) -> Evening:
    nudge, paused_by = evening.nudge, evening.paused_by
    for listed in (evening.missing, evening.lingering, evening.rematch):
        _distinct(listed, seats, _SEAT)
    _within([nudge.seat if nudge else None, evening.handing_to], range(seats), _SEAT)
    return replace(
        evening,
        paused_by=paused_by and plain(paused_by, NAME_LIMIT),
        older=tuple(plain(name, NAME_LIMIT) for name in evening.older),
        other_host=evening.other_host and plain(evening.other_host, NAME_LIMIT),
        series=tuple(replace(each, name=plain(each.name, NAME_LIMIT)) for each in evening.series),
        nudge=nudge and replace(nudge, by=plain(nudge.by, NAME_LIMIT)),
    )


def clean_line(line: ChatLine) -> ChatLine:
    _within([line.seat], range(MAX_PLAYERS), _SEAT)
    return ChatLine(line.seat, plain(line.name, NAME_LIMIT), plain(line.text, CHAT_LIMIT))


def check_sight(sight: Sight, board: Board, seats: int) -> None:
    routes, cities, tickets, terms = len(board.routes), len(board.cities), len(board.tickets), board.terms
    require(len(sight.players) == seats and len(sight.display) == DISPLAY_SIZE, _TABLE)
    require(len(sight.hand) == len(sight.discards) == len(CARDS), _PILE)
    _within([*sight.hand, *sight.discards, sight.deck], range(_ALL_CARDS + 1), _PILE)
    _within([sight.ticket_pile], range(tickets + 1), _PILE)
    _within([sight.turn], range(seats), _SEAT)
    _within([sight.final_turns], range(seats + 1), _LAST_ROUND)
    _distinct(sight.waiting_for, seats, _SEAT)
    _distinct(sight.tickets + sight.offer, tickets, _TICKET)
    require(len(sight.offer) <= max(terms.opening_long + terms.opening_regular, terms.draw_tickets), _OFFER)
    _distinct((route for player in sight.players for route in player.routes), routes, _ROUTE)
    for player in sight.players:
        _distinct(player.stations, cities, _STATION)
        require(len(player.stations) <= terms.stations, _STATION)
        laid = sum(board.routes[route].length for route in player.routes)
        require(0 <= player.cars <= MAX_CARS - laid and 0 <= player.cards <= _ALL_CARDS, _PLAYER)
        require(player.points in _POINTS and 0 <= player.tickets <= tickets, _PLAYER)
    require(sight.tunnel or sight.phase is not Phase.TUNNEL, _TUNNEL)
    if tunnel := sight.tunnel:
        require(0 <= tunnel.route < routes and len(tunnel.flipped) <= TUNNEL_FLIPS, _TUNNEL)
        require(tunnel.laid.size <= _ALL_CARDS, _TUNNEL)
    require((sight.result is not None) == (sight.phase is Phase.OVER), _RESULT)
    if result := sight.result:
        require(len(result.scores) == seats and result.winners, _RESULT)
        _distinct(result.winners, seats, _WINNER)
        for score in result.scores:
            _within([score.routes, score.tickets, score.stations, score.express], _POINTS, _SCORE)
            _within([score.longest_path], range(MAX_CARS + 1), _SCORE)
            _distinct(score.completed + score.failed, tickets, _TICKET)
            _distinct(score.path, routes, _ROUTE)
            _distinct((loan.city for loan in score.loans), cities, _STATION)
            _within((loan.route for loan in score.loans), range(routes), _ROUTE)


def check_events(happened: Iterable[Event], board: Board, seats: int) -> None:
    bounds = {
        "seat": range(seats),
        "slot": range(DISPLAY_SIZE),
        "route": range(len(board.routes)),
        "city": range(len(board.cities)),
        "tickets": range(len(board.tickets)),
        "count": range(len(board.tickets) + 1),
        "due": range(TUNNEL_FLIPS + 1),
        "points": _POINTS,
    }
    for event in happened:
        _check_fields(event, bounds)
        if isinstance(event, events.Reshuffled):
            require(len(event.cards) == len(CARDS), _PILE)
        elif isinstance(event, events.TunnelFlipped):
            require(len(event.cards) <= TUNNEL_FLIPS, _PILE)
        elif isinstance(event, events.DisplayCleared):
            require(len(event.cards) <= DISPLAY_SIZE, _PILE)


def _check_fields(event: Struct, bounds: dict[str, range]) -> None:
    for name, value in asdict(event).items():
        values = (
            [value.size] if isinstance(value, Payment) else value if isinstance(value, tuple) else [value]
        )
        allowed = bounds.get(name, range(_ALL_CARDS + 1))
        if len(values) > len(allowed) or not all(value is None or value in allowed for value in values):
            raise Malformed(Phrase("an event's {field} is impossible", field=name))
