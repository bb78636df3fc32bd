"""The pages on tickets: this game's deals, and the sets that its map has."""

from msgspec.structs import replace

from ttr_qt.engine import Rules, Terms
from ttr_qt.engine.rules import HOUSE_TERMS
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.lobby.ticket_words import (
    all_dealt_are_kept,
    house_rules,
    set_description,
    set_title,
    tickets_line,
)
from ttr_qt.ui.rulebook.chapter import Chapter
from ttr_qt.ui.rulebook.diagrams import Diagram, Example
from ttr_qt.ui.rulebook.edition import Edition
from ttr_qt.ui.words import tickets_words


def tickets(edition: Edition) -> Chapter:
    journey, terms = ("zurich", "venezia", "roma", "brindisi"), edition.terms
    example = Example(tr("Green needs one more route"), ticket=("zurich", "brindisi"))
    long = sum(ticket.kind == "long" for ticket in edition.board.tickets)
    regular = len(edition.rules.regular_tickets(edition.board))
    if all_dealt_are_kept(edition.rules, terms):
        refused = ""
    elif not terms.opening_refused_return:
        refused = tr("Those that you give back leave the game.")
    elif terms.opening_long:
        refused = tr("Regular ones that you give back go under the pile, and long ones leave the game.")
    else:
        refused = tr("Those that you give back go under the pile.")
    return Chapter.of(
        tr("Tickets"),
        Diagram(journey, (example,), (("green", journey[:3]),)),
        tr(
            "Win or lose: At the end, a ticket adds its points if your routes join its two cities, by "
            "any path. If they do not, it takes that many away."
        ),
        tr("At the start: {deal} {refused}")
        .format(deal=_opening(terms, edition.rules), refused=refused)
        .strip(),
        _drawing(terms),
        tr("In all: This game has {tickets}.").format(tickets=_long_and_regular(long, regular)),
    )


def sets(edition: Edition) -> Chapter:
    choosing = tr("A game is played with one set. Choose it with the map, before the game begins.")
    points = [(tr("Choose one"), choosing)]
    for name, each in edition.board.sets.items():
        title, rules = set_title(each), replace(edition.rules, ticket_set=name, **dict.fromkeys(HOUSE_TERMS))
        played = name == edition.rules.ticket_set and not edition.general
        words = f"{set_description(edition.board, name)} {tickets_line(rules, edition.board)}"
        points.append((tr("{title} (this game)").format(title=title) if played else title, words))
        if played and (changes := house_rules(edition.rules, edition.board)):
            points.append((tr("House rules (this game)"), " ".join(changes)))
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
    return listed([tr("%n long [ticket|tickets]", n=long), tr("%n regular [one|ones]", n=regular)])


def _drawing(terms: Terms) -> str:
    if terms.draw_keep >= terms.draw_tickets:
        return tr(
            "Draw more: Spend a turn to take %n [ticket|tickets]. [It is|They are] yours for good, and "
            "secret until the end.",
            n=terms.draw_tickets,
        )
    return tr(
        "Draw more: Spend a turn to see {tickets}, and keep at least {least}. What you keep is yours for "
        "good, and secret until the end."
    ).format(tickets=tickets_words(terms.draw_tickets), least=terms.draw_keep)


def _opening(terms: Terms, rules: Rules) -> str:
    if all_dealt_are_kept(rules, terms):
        wording = tr(
            "You are dealt {tickets}, and keep [it|them all].", n=terms.opening_long + terms.opening_regular
        )
    elif terms.opening_long and terms.opening_one_long:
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
