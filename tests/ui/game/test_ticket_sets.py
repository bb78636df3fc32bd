"""The table with the deals and bonuses of other ticket sets."""

from tests.ui.game.staged import StagedTable
from tests.ui.kit.lettering import Lettering
from ttr_qt.engine import Rules
from ttr_qt.ui.game import offer
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.table.tickets import GlobetrotterLine


def reminders(part):
    return [each.text() for each in part.findChildren(GlobetrotterLine) if each.isVisible()]


def test_the_globetrotter_is_named_on_the_offer_and_over_the_tickets_if_there_is_one(staged):
    screen = staged(StagedTable(rules=Rules(ticket_set="1910"), map_name="usa")).screen
    assert reminders(screen.popup(OfferPopup)) == reminders(screen.tickets) == ["Most completed: +15"]
    assert reminders(staged(StagedTable(map_name="usa")).screen) == []


def test_a_symbol_keeps_off_the_names_of_an_offered_ticket(staged, monkeypatch):
    screen = staged(StagedTable(rules=Rules(ticket_set="mega"), map_name="usa")).screen
    places = {}
    monkeypatch.setattr(offer, "paint_ticket", lambda _, rect, *more: places.update(face=rect))
    monkeypatch.setattr(offer, "paint_flag", lambda _, rect, flag: places.update(flag=rect))
    ticket = screen.popup(OfferPopup).tickets[0]
    ticket.resize(ticket.width(), 125)
    ticket.grab()
    face, flag = places["face"], places["flag"]
    assert face.top() + face.height() / 3 < flag.top() < flag.bottom() < face.bottom()


def test_the_long_ticket_that_cannot_be_refused_says_so(staged):
    screen = staged(StagedTable()).screen
    tickets = screen.popup(OfferPopup).tickets
    assert ["Required" in [line.text for line in Lettering(each).lines] for each in tickets].count(True) == 1
    assert ["You must keep the long ticket" in each.toolTip() for each in tickets] == [
        each.compulsory for each in tickets
    ]
