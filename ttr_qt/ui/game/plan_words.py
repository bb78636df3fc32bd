"""What is said of a plan, besides the line above the hand."""

from collections.abc import Sequence

from ttr_qt.engine import View
from ttr_qt.engine.journeys import TicketStatus, ticket_status
from ttr_qt.engine.plan import Plan, Setback
from ttr_qt.ui.kit.language import listed, tr, worded


def aids_words(*, allowed: bool) -> str:
    if allowed:
        return tr("The host allows the planning aids again")
    return tr("The host has switched the planning aids off")


def setback_words(view: View, setback: Setback, names: Sequence[str]) -> tuple[str, str]:
    board = view.board
    owners = dict.fromkeys(seat for route in setback.routes if (seat := view.owner(route)) is not None)
    routes = dict.fromkeys(worded(board.title(board.routes[route])) for route in setback.routes)
    title = tr("{names} [has|have] taken {routes} from your plan", n=len(owners)).format(
        names=listed([names[seat] for seat in owners]), routes=listed(list(routes))
    )
    if setback.tickets:
        return title, " ".join(_left_out_words(view, ticket) for ticket in setback.tickets)
    if setback.cars > 0:
        return title, tr("It now goes another way, which takes %n more [car|cars].", n=setback.cars)
    return title, tr("It now goes another way, with no more cars.")


def together_words(view: View, plan: Plan) -> tuple[str, bool]:
    """Of the tickets held and those ticked on offer; and whether it is a warning."""
    if plan.cars > view.me.cars:
        words = tr("Too long: together %n cars, and you have only {left}", n=plan.cars)
        return words.format(left=view.me.cars), True
    if lost := [ticket for ticket in plan.left_out if ticket in view.offer]:
        return _left_out_words(view, lost[0]), True
    if not set(view.tickets) <= set(view.offer):
        words = tr("With those you hold, {cars} of your %n [car|cars]", n=view.me.cars)
    else:
        words = tr("Together, {cars} of your %n [car|cars]", n=view.me.cars)
    return words.format(cars=plan.cars) if plan.paths else "", False


def added_words(without: Plan, with_it: Plan) -> str | None:
    """What one more ticket adds to a plan. None if there was none, or it cannot be fitted in."""
    if not without.paths or with_it.left_out != without.left_out or with_it == without:
        return None
    more = with_it.cars - without.cars
    return tr("adds %n [car|cars]", n=more) if more > 0 else tr("adds no cars")


def _left_out_words(view: View, ticket: int) -> str:
    words = {
        TicketStatus.NEEDS_STATION: tr("{ticket} needs a station."),
        TicketStatus.BLOCKED: tr("{ticket} is out of reach."),
    }.get(
        ticket_status(view, ticket), tr("Your plan has no way for {ticket}. Point at the ticket to see one.")
    )
    return words.format(ticket=worded(view.board.title(view.board.tickets[ticket])))
