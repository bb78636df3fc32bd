"""What someone watching a game would notice about each of its players."""

from dataclasses import dataclass

from tests.bots.tables import decisions
from ttr_qt.engine import STANDARD, Phase, Score, events
from ttr_qt.engine.journeys import open_path

LONG_ROUTE = 4


@dataclass
class Habits:
    level: str
    turns: int = 0
    first_claim: int | None = None
    """The turn, counting its own from 1."""
    largest_hand: int = 0
    ticket_draws: int = 0
    """In mid-game: once it has claimed a route, and while everybody has over a quarter of their cars."""
    long_routes: int = 0
    loose_claims: int = 0
    """Those after the first that touch none of its routes."""
    blocks: int = 0
    """Claims on the shortest way of a rival's ticket, and of none of its own."""
    face_up: int = 0
    blind: int = 0
    won: float = 0
    score: Score | None = None

    @property
    def tickets(self):
        return len(self.score.completed) + len(self.score.failed)


def watch(board, levels, seed, rules=STANDARD):
    """Play a game, and return the habits of each seat."""
    seats, views, told = [Habits(level) for level in levels], [], 0
    for game, view, history in decisions(board, levels, rules, seed):
        if view.seat == 0:
            public = history
        if view.phase is Phase.TURN:
            told = _note(seats, views, public, told)
            views = [game.view(seat) for seat in range(len(seats))]
            seats[view.seat].turns += 1
        for habits, player in zip(seats, view.players, strict=True):
            habits.largest_hand = max(habits.largest_hand, player.cards)
    _note(seats, views, public, told)
    for seat, habits in enumerate(seats):
        habits.largest_hand = max(habits.largest_hand, game.players[seat].cards)
        habits.won = (seat in game.result.winners) / len(game.result.winners)
        habits.score = game.result.scores[seat]
    return seats


def _note(seats, views, history, told):
    """Add the turn that began with these `views`. Returns how much of the history is then told."""
    for event in history[told:] if views else ():
        match event:
            case events.CardTaken(seat):
                seats[seat].face_up += 1
            case events.CardDrawn(seat):
                seats[seat].blind += 1
            case events.TicketsDrawn(seat):
                view = views[seat]
                early = 4 * min(player.cars for player in view.players) > view.rules.cars_on(view.board)
                seats[seat].ticket_draws += early and bool(view.me.routes)
            case events.RouteClaimed(seat, route):
                habits, wanting = seats[seat], [view.seat for view in views if _is_on_the_way(view, route)]
                habits.first_claim = habits.first_claim or habits.turns
                habits.long_routes += views[seat].board.routes[route].length >= LONG_ROUTE
                habits.loose_claims += _is_loose(views[seat], route)
                habits.blocks += bool(wanting) and seat not in wanting
    return len(history)


def _is_on_the_way(view, route):
    tracks = set(view.board.parallels[route])
    return any(tracks.intersection(open_path(view, ticket) or ()) for ticket in view.tickets)


def _is_loose(view, route):
    tracks = view.board.routes
    cities = {city for each in view.me.routes for city in (tracks[each].a, tracks[each].b)}
    return bool(cities) and cities.isdisjoint((tracks[route].a, tracks[route].b))
