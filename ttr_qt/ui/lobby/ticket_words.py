"""What is said of a table's tickets before the game."""

from ttr_qt.atlas.distances import cars_from
from ttr_qt.engine import BASE_SET, Board, Rules, Terms, Ticket, TicketSet
from ttr_qt.ui.kit.language import map_words, tr


def set_title(tickets: TicketSet) -> str:
    return tr("Base game") if tickets.name == BASE_SET else map_words(tickets.title) or tickets.name


def tickets_line(rules: Rules, board: Board) -> str:
    """How many there are, how they are dealt, and the bonuses."""
    board = rules.applied_to(board)
    terms, count = board.terms, tr("%n [ticket|tickets].", n=len(_in_play(rules, board)))
    return " ".join((count, _opening(rules, terms), _later(terms), _bonuses(terms)))


def all_dealt_are_kept(rules: Rules, terms: Terms) -> bool:
    long_are_kept = not terms.opening_long or (rules.keep_long_ticket and not terms.opening_one_long)
    return long_are_kept and terms.opening_keep >= terms.opening_regular


def set_description(board: Board, name: str) -> str:
    """How its tickets compare with those of the map's other sets."""
    if not board.ticket_sets or name not in board.sets:
        return ""
    if name == BASE_SET:
        return tr("The map’s own tickets.")
    journeys = {each: _journeys(tickets) for each, tickets in board.sets.items()}
    own, base = journeys[name], journeys[BASE_SET]
    if len(journeys) > 2 and all(each <= own for each in journeys.values()):
        return tr("The tickets of all the other sets together.")
    if not own & base:
        return tr("New tickets, in place of the base game’s.")
    if own <= base:
        return tr("%n of the base game’s tickets.", n=len(own))
    words = tr("{old} of the base game’s tickets, and %n new [one|ones].", n=len(own - base))
    return words.format(old=len(own & base))


def house_rules(rules: Rules, board: Board) -> list[str]:
    """A sentence for each deal or bonus that is not as the ticket set has it."""
    played, usual = rules.applied_to(board).terms, board.sets[rules.ticket_set].terms
    wordings = {
        "opening_regular": tr("Tickets dealt: {now}, not {usual}."),
        "opening_keep": tr("Fewest kept at the start: {now}, not {usual}."),
        "draw_tickets": tr("Tickets drawn later: {now}, not {usual}."),
        "draw_keep": tr("Fewest kept later: {now}, not {usual}."),
        "express_points": tr("Longest path: {now} points, not {usual}."),
        "globetrotter_points": tr("Most tickets done: {now} points, not {usual}."),
    }
    return [
        words.format(now=getattr(played, term), usual=getattr(usual, term))
        for term, words in wordings.items()
        if getattr(played, term) != getattr(usual, term)
    ]


def reach_warning(rules: Rules, board: Board) -> str:
    board = rules.applied_to(board)
    cars = rules.cars_on(board)
    far = [each for each in _in_play(rules, board) if cars_from(board.printed, each.a).get(each.b, 0) > cars]
    if not far:
        return ""
    words = [tr("%n [ticket needs|tickets need] more than {cars} cars.", n=len(far)).format(cars=cars)]
    if rules.keep_long_ticket and any(each.kind == "long" for each in far):
        words.append(tr("A player may have to keep such a long one."))
    return " ".join(words)


def _journeys(tickets: TicketSet) -> set[frozenset[int]]:
    return {frozenset((each.a, each.b)) for each in tickets.tickets if each.kind != "extra"}


def _in_play(rules: Rules, board: Board) -> list[Ticket]:
    long = [each for each in board.tickets if each.kind == "long" and board.terms.opening_long]
    return long + [board.tickets[each] for each in rules.regular_tickets(board)]


def _opening(rules: Rules, terms: Terms) -> str:
    regular = terms.opening_regular
    if all_dealt_are_kept(rules, terms):
        return tr("Start with %n, and keep [it|them all].", n=terms.opening_long + regular)
    if not terms.opening_long:
        words = tr("Start with {regular}, keep at least {least}.")
    elif terms.opening_one_long and rules.keep_long_ticket:
        words = tr(
            "Start with {long} and %n [other|others], keep at least {least}, one of them long.", n=regular
        )
    elif terms.opening_one_long:
        words = tr(
            "Start with {long} and %n [other|others], keep at least {least}, at most one long.", n=regular
        )
    elif rules.keep_long_ticket:
        words = tr("Start with {long}, and keep at least {least} of {regular} others.")
    else:
        words = tr("Start with {long} and %n [other|others], keep at least {least}.", n=regular)
    long = tr("%n long", n=terms.opening_long)
    return words.format(long=long, regular=regular, least=terms.opening_keep)


def _later(terms: Terms) -> str:
    if terms.draw_keep >= terms.draw_tickets:
        return tr("Later draw %n, and keep [it|them all].", n=terms.draw_tickets)
    return tr("Later draw {count}, keep at least {least}.").format(
        count=terms.draw_tickets, least=terms.draw_keep
    )


def _bonuses(terms: Terms) -> str:
    bonuses = (
        (tr("Longest path: +{points}."), terms.express_points),
        (tr("Most tickets done: +{points}."), terms.globetrotter_points),
    )
    return " ".join(words.format(points=points) for words, points in bonuses if points) or tr("No bonus.")
