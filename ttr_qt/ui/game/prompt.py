"""The line that says whose turn it is and what can be done."""

from collections.abc import Sequence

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
from ttr_qt.ui.words import tr


def prompt(view: View, names: Sequence[str], held_up_by: Sequence[int]) -> tuple[str, str]:
    """Whose turn it is, and what can be done."""
    if view.phase is Phase.OVER:
        return tr("The game is over"), ""
    if is_opening(view):
        if view.my_move:
            return tr("Choose your tickets"), tr(
                "Join their cities to win the points; fail, and you lose them"
            )
        if view.phase is Phase.OPENING:
            choosing = ", ".join(names[seat] for seat in view.waiting_for)
            return tr("Choosing tickets"), tr("Waiting for {names}").format(names=choosing)
    whose = tr("Your turn") if view.turn == view.seat else tr("{name}’s turn").format(name=names[view.turn])
    if view.final_turns and view.turn == view.seat:
        whose = tr("Your last turn")
    if is_opening(view):
        whose = tr("All aboard")
    if held_up_by:
        absent = ", ".join(names[seat] for seat in held_up_by)
        return whose, tr("The next cards cannot be drawn until {names} is back").format(names=absent)
    if view.my_move:
        return whose, _what_you_can_do(view)
    return whose, {
        Phase.TURN: tr("Thinking…"),
        Phase.SECOND_CARD: tr("Taking a second card…"),
        Phase.TUNNEL: tr("Deciding whether to pay for the tunnel…"),
        Phase.TICKETS: tr("Choosing tickets…"),
    }.get(view.phase, "")


def is_opening(view: View) -> bool:
    """Nobody's tickets are counted until all have chosen."""
    return view.phase in (Phase.OPENING, Phase.CHANCE) and not any(each.tickets for each in view.players)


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
            (card_draws(view), tr("take train cards")),
            (affordable_routes(view), tr("claim a glowing route")),
            (view.ticket_pile, tr("draw tickets")),
            (station_payments(view), tr("build a station")),
        )
        if possible
    ]
    *others, last = actions
    sentence = tr("{others} or {last}").format(others=", ".join(others), last=last) if others else last
    return sentence[:1].upper() + sentence[1:]
