"""The line that says whose turn it is and what can be done."""

from typing import NamedTuple

from ttr_qt.engine import (
    Pass,
    Phase,
    View,
    affordable_routes,
    card_draws,
    refusal,
    station_payments,
    surcharge_payments,
)
from ttr_qt.table.room import Room
from ttr_qt.table.state import Contact, InGame, Playing
from ttr_qt.ui.game.interaction import Interaction, Objection
from ttr_qt.ui.game.proposals import Claim, Station
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.table.log_lines import Line
from ttr_qt.ui.table.view import is_opening
from ttr_qt.ui.words import seats_named, station_title


def _halt_words(state: InGame) -> tuple[str, str] | None:
    """Why nobody can move: a title and a few words."""
    if not isinstance(state, Playing) or not state.halted:
        return None
    evening = state.evening
    if state.contact is Contact.ENDED:
        return tr("Play has stopped"), tr("No move can be made")
    if state.vacancy and state.vacancy.standing:
        return tr("Waiting"), tr("Getting ready to go on without the host")
    if state.contact is Contact.OTHER_GAME:
        return tr("Waiting"), tr("The host has not opened this game")
    if evening.handing_to is not None and state.online:
        return tr("One moment"), tr("The table is moving to another computer")
    if evening.stopped:
        return tr("Stopped for today"), tr("The game goes on another time")
    if not state.online:
        return tr("Waiting"), tr("Looking for the host…")
    if evening.choosing:
        return tr("Waiting"), tr("The host is choosing how the game goes on")
    if evening.paused_by is not None:
        return tr("Paused"), tr("Nobody can move until the pause ends")
    if evening.missing:
        return tr("Gathering"), tr("Waiting for {names}").format(
            names=seats_named(state.room, evening.missing)
        )
    return tr("Waiting"), tr("The game must be saved before it goes on")


def barred_words(interaction: Interaction) -> tuple[str, str] | None:
    minded = tr("A bot is minding your seat"), tr("Take it back to play")
    return _halt_words(interaction.game) or (minded if interaction.minded else None)


def objection_words(interaction: Interaction, objection: Objection) -> tuple[str, str, tuple[int, ...]]:
    """A title, a few words, and the cities that they are about."""
    if objection.why is None:
        return *(barred_words(interaction) or ("", "")), ()
    view, why = interaction.view, worded(objection.why)
    match objection.to:
        case Claim(int(route)):
            track = view.board.routes[route]
            return worded(view.board.title(track)), why, (track.a, track.b)
        case Station(None):
            return tr("Your next station"), why, ()
        case Station(int(city)):
            return station_title(view, city), why, (city,)
    return why, "", ()


class Prompt(NamedTuple):
    whose: str
    what: str
    seat: int | None
    yours: bool


def prompt(interaction: Interaction, view: View, last_line: Line | None) -> Prompt:
    state, free, opening = interaction.game, not interaction.barred, is_opening(view)
    whose, what = _turn_words(view, state.room)
    passing = view.turn in state.mine and free and not interaction.hands_open
    if view.phase is Phase.TURN and not view.my_move and passing:
        what = tr("Pass the computer")
    elif view.phase is Phase.TURN and view.turn in state.evening.lingering:
        what = tr("Not at the board yet")
    elif not what and view.turn != view.seat and last_line and last_line.seat == view.turn:
        what = last_line.text.splitlines()[-1]
    if interaction.hands_open:
        whose = _by_name(view, state.room) or whose
    seat = view.seat if opening else None if view.phase is Phase.OVER else view.turn
    yours = view.my_move or (view.turn == view.seat and view.phase is Phase.CHANCE and not opening)
    return Prompt(*(_halt_words(state) or (whose, what)), seat, yours and free)


def _turn_words(view: View, room: Room) -> tuple[str, str]:
    """Whose turn it is, and what can be done."""
    if view.phase is Phase.OVER:
        return tr("The game is over"), ""
    minded = view.seat is not None and room.places[view.seat].stand_in
    if is_opening(view):
        if view.my_move and not minded:
            return tr("Choose your tickets"), tr(
                "Join their cities to win the points; fail, and you lose them"
            )
        if view.phase is Phase.OPENING:
            return tr("Choosing tickets"), tr("Waiting for {names}").format(
                names=seats_named(room, view.waiting_for)
            )
    place = room.places[view.turn]
    if is_opening(view):
        whose = tr("All aboard")
    elif view.turn == view.seat and not minded:
        whose = tr("Your last turn") if view.final_turns else tr("Your turn")
    else:
        whose = tr("{name}’s turn").format(name=place.name)
    if room.held_up_by:
        words = tr("The next cards cannot be drawn until {names} [is|are] back", n=len(room.held_up_by))
        return whose, words.format(names=seats_named(room, room.held_up_by))
    if view.waiting_for and place.stand_in:
        return whose, tr("A bot is minding the seat")
    if view.waiting_for and not place.connected:
        return whose, tr("Away from the table")
    if view.my_move:
        return whose, _what_you_can_do(view)
    return whose, {
        Phase.TURN: tr("Thinking…"),
        Phase.SECOND_CARD: tr("Taking a second card…"),
        Phase.TUNNEL: tr("Deciding whether to pay for the tunnel…"),
        Phase.TICKETS: tr("Choosing tickets…"),
    }.get(view.phase, "")


def _by_name(view: View, room: Room) -> str:
    """In place of “Your turn”, where several people read it."""
    if view.seat is None or view.phase is Phase.OVER:
        return ""
    name = room.places[view.seat].name
    if is_opening(view):
        return tr("{name}, choose your tickets").format(name=name) if view.my_move else ""
    words = tr("{name}’s last turn") if view.final_turns else tr("{name}’s turn")
    return words.format(name=name) if view.turn == view.seat else ""


def _what_you_can_do(view: View) -> str:
    if view.phase is Phase.SECOND_CARD:
        return tr("Take one more train card, face up or from the deck")
    if view.phase is Phase.TUNNEL:
        if surcharge_payments(view):
            return tr("Pay the tunnel’s extra cards, or turn back")
        return tr("You lack the tunnel’s extra cards, so turn back and keep your own")
    if view.phase is Phase.TICKETS:
        return tr("Choose which tickets to keep")
    if refusal(view, Pass()) is None:
        return tr("There is nothing that you can do, so pass")
    actions = [
        action
        for possible, action in (
            (card_draws(view), tr("take cards")),
            (affordable_routes(view), tr("claim a route")),
            (view.ticket_pile, tr("draw tickets")),
            (station_payments(view), tr("build a station")),
        )
        if possible
    ]
    *others, last = actions
    sentence = tr("{others} or {last}").format(others=", ".join(others), last=last) if others else last
    return sentence[:1].upper() + sentence[1:]
