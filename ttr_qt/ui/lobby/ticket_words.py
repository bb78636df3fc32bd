"""What is said of a table's tickets before the game."""

from functools import lru_cache

from ttr_qt.atlas.notes import distances_from
from ttr_qt.engine import BASE_SET, Board, Rules, Terms, Ticket, TicketSet
from ttr_qt.ui.kit.language import tr


def set_title(tickets: TicketSet) -> str:
    return tr("Base game") if tickets.name == BASE_SET else tickets.title or tickets.name


def tickets_line(rules: Rules, board: Board) -> str:
    """How many there are, how they are dealt, and the bonuses."""
    board = rules.applied_to(board)
    terms, count = board.terms, tr("%n [ticket|tickets].", n=len(_in_play(rules, board)))
    later = tr("Later draw {count}, keep {least}.").format(count=terms.draw_tickets, least=terms.draw_keep)
    return " ".join((count, _opening(rules, terms), later, _bonuses(terms)))


def reach_warning(rules: Rules, board: Board) -> str:
    board = rules.applied_to(board)
    cars = rules.cars_on(board)
    far = [each for each in _in_play(rules, board) if _cars_from(board.printed, each.a).get(each.b, 0) > cars]
    if not far:
        return ""
    words = [tr("%n [ticket needs|tickets need] more than {cars} cars.", n=len(far)).format(cars=cars)]
    if rules.keep_long_ticket and any(each.kind == "long" for each in far):
        words.append(tr("A player may have to keep such a long one."))
    return " ".join(words)


_cars_from = lru_cache(maxsize=256)(distances_from)


def _in_play(rules: Rules, board: Board) -> list[Ticket]:
    long = [each for each in board.tickets if each.kind == "long" and board.terms.opening_long]
    return long + [board.tickets[each] for each in rules.regular_tickets(board)]


def _opening(rules: Rules, terms: Terms) -> str:
    if not terms.opening_long:
        words = tr("Start with {regular}, keep {least}.")
    elif terms.opening_one_long and rules.keep_long_ticket:
        words = tr("Start with {long} long and {regular} others, keep {least}, one of them long.")
    elif terms.opening_one_long:
        words = tr("Start with {long} long and {regular} others, keep {least}, at most one long.")
    elif rules.keep_long_ticket:
        words = tr("Start with {long} long, and keep {least} of {regular} others.")
    else:
        words = tr("Start with {long} long and {regular} others, keep {least}.")
    return words.format(long=terms.opening_long, regular=terms.opening_regular, least=terms.opening_keep)


def _bonuses(terms: Terms) -> str:
    bonuses = (
        (tr("Longest path: +{points}."), terms.express_points),
        (tr("Most tickets done: +{points}."), terms.globetrotter_points),
    )
    return " ".join(words.format(points=points) for words, points in bonuses if points) or tr("No bonus.")
