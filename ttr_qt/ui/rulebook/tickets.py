"""The pages on tickets: this game's deals, and the sets that its map has."""

from ttr_qt.engine import Rules, Terms
from ttr_qt.engine.board import TicketSet
from ttr_qt.ui.kit.language import both, tr
from ttr_qt.ui.lobby.ticket_words import set_title
from ttr_qt.ui.rulebook.chapter import Chapter
from ttr_qt.ui.rulebook.edition import Edition
from ttr_qt.ui.rulebook.illustrations import Example, Illustration
from ttr_qt.ui.words import tickets_words


def tickets(edition: Edition) -> Chapter:
    journey, terms = ("zurich", "venezia", "roma", "brindisi"), edition.terms
    example = Example(tr("Green needs one more route"), ticket=("zurich", "brindisi"))
    if not terms.opening_refused_return:
        refused = tr("Those that you give back leave the game.")
    elif terms.opening_long:
        refused = tr("Regular ones that you give back go under the pile, and long ones leave the game.")
    else:
        refused = tr("Those that you give back go under the pile.")
    return Chapter.of(
        tr("Tickets"),
        Illustration(journey, (example,), (("green", journey[:3]),)),
        tr(
            "Win or lose: At the end, a ticket adds its points if your routes join its two cities, by "
            "any path. If they do not, it takes that many away."
        ),
        tr("At the start: {deal} {refused}").format(deal=_opening(terms, edition.rules), refused=refused),
        tr("Draw more: {draw} What you keep is yours for good, and secret until the end.").format(
            draw=_draw(terms)
        ),
        tr("In all: This game has {tickets}.").format(
            tickets=_stock(edition.board.sets[edition.rules.ticket_set], edition.rules)
        ),
    )


def sets(edition: Edition) -> Chapter:
    choosing = tr("A game is played with one set. Choose it with the map, before the game begins.")
    points = [(tr("Choose one"), choosing)]
    for name, each in edition.board.sets.items():
        title, terms = set_title(each), each.terms
        if name == edition.rules.ticket_set and not edition.general:
            title, terms = tr("{title} (this game)").format(title=title), edition.terms
        stock = tr("It has {tickets}.").format(tickets=_stock(each, edition.rules))
        points.append(
            (title, " ".join((stock, _opening(terms, edition.rules), _draw(terms), _bonuses(terms))))
        )
    if edition.general:
        usa = tr(
            "Its sets are the base tickets, 1910, Mega and Big Cities. In 1910 and Mega, the Globetrotter "
            "gives 15 points for the most tickets completed."
        )
        points.append((tr("USA"), usa))
    return Chapter(tr("Ticket sets"), None, tuple(points))


def dealt_words(terms: Terms) -> str:
    return _long_and_regular(terms.opening_long, terms.opening_regular)


def _long_and_regular(long: int, regular: int) -> str:
    if not long:
        return tickets_words(regular)
    return both([tr("%n long [ticket|tickets]", n=long), tr("%n regular [one|ones]", n=regular)])


def _stock(chosen: TicketSet, rules: Rules) -> str:
    kinds = [ticket.kind for ticket in chosen.tickets]
    regular = kinds.count("regular") + kinds.count("extra") * rules.extra_tickets
    return _long_and_regular(kinds.count("long"), regular)


def _opening(terms: Terms, rules: Rules) -> str:
    if terms.opening_long and terms.opening_one_long:
        wording = (
            tr("You are dealt {tickets}, and keep at least {least}, of which exactly one is long.")
            if rules.keep_long_ticket
            else tr("You are dealt {tickets}, and keep at least {least}, of which at most one is long.")
        )
    elif terms.opening_long and rules.keep_long_ticket:
        wording = tr(
            "You are dealt {tickets}, and keep the long [one|ones] and at least {least} of the others.",
            n=terms.opening_long,
        )
    else:
        wording = tr("You are dealt {tickets}, and keep any {least} or more.")
    return wording.format(tickets=dealt_words(terms), least=terms.opening_keep)


def _draw(terms: Terms) -> str:
    wording = tr("Later, spend a turn to see {tickets} and keep at least {least}.")
    return wording.format(tickets=tickets_words(terms.draw_tickets), least=terms.draw_keep)


def _bonuses(terms: Terms) -> str:
    if terms.express_points and terms.globetrotter_points:
        wording = tr("The longest path earns {express}, and the most tickets completed {globetrotter}.")
    elif terms.express_points:
        wording = tr("The longest path earns {express}.")
    elif terms.globetrotter_points:
        wording = tr("The most tickets completed earn {globetrotter}.")
    else:
        wording = tr("There is no bonus.")
    return wording.format(express=terms.express_points, globetrotter=terms.globetrotter_points)
