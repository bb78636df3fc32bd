"""Real finished games for the screens to show."""

from functools import cache, partial
from random import Random

from ttr_qt.atlas.position import Position
from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD, BuildStation, Holding, Phase, seen_by, station_cities, station_payments
from ttr_qt.engine.scoring import best_loans
from ttr_qt.play.offline import record_game
from ttr_qt.record.audit import audit
from ttr_qt.record.replay import Replay
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options, Place, Room
from ttr_qt.table.state import Finished, Perspective
from ttr_qt.ui.results.outcome import Outcome

NAMES = ("Red", "Blue", "Green", "Yellow", "Black")


def _choose(bot, view, history):
    """The bot's move, unless a station would finish a ticket late in the game."""
    me = view.me
    if view.phase is Phase.TURN and me.cars < 25 and (payments := station_payments(view)):
        others = {route for player in view.players for route in player.routes} - set(me.routes)
        for city in station_cities(view):
            holding = Holding(me.routes, (*me.stations, city), view.tickets)
            if len(best_loans(view.board, holding, others)) > len(me.stations):
                return BuildStation(city, payments[0])
    return bot.choose(view, history)


@cache
def finished(players=5, map_name="europe", names=NAMES, rules=STANDARD):
    """A record and its replay. Where the map has stations, one of them lends a route, and a ticket fails."""
    game_map = load_map(map_name)
    for seed in range(50):
        choose = partial(_choose, make_bot("easy", Random(seed)))
        record = record_game(game_map, rules, names[:players], ["easy"] * players, choose, seed, 2000)
        replay = Replay(record)
        scores = replay.result.scores
        lent = any(score.loans for score in scores) or not game_map.board.terms.stations
        if lent and any(score.failed for score in scores):
            return record, replay
    raise AssertionError("the bots never used a station")


@cache
def final_state(*game, hosting=True):
    record, replay = finished(*game)
    places = tuple(Place(seat.name, seat.color) for seat in replay.seats)
    history = tuple(seen_by(event, 0) for step in replay.steps for event in step.events)
    return Finished(
        hosting=hosting,
        room=Room("Table", Options(replay.steps[0].views[0].rules), places),
        map=replay.map,
        game_id=b"1",
        mine=(0,),
        perspectives={0: Perspective(replay.steps[-1].views[0], history)},
        verdict=audit(record),
        record=record,
    )


def final_outcome(*game):
    _, replay = finished(*game)
    names, colors = [seat.name for seat in replay.seats], [seat.color for seat in replay.seats]
    history = [event for step in replay.steps for event in step.events]
    return Outcome.of_game(replay.map, names, colors, replay.steps[-1].views[None], history)


def final_position(players=5):
    outcome = final_outcome(players)
    return Position(load_map("europe"), "europe", STANDARD, outcome.names, outcome.holdings)
