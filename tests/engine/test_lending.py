from msgspec.structs import replace

from tests.bots.tables import europe, position, route, ticket
from ttr_qt.engine.journeys import supposing
from ttr_qt.engine.lending import Lending, lending_at

TO_WIEN = ("frankfurt-paris", "frankfurt-munchen", "munchen-wien")
PARIS_WIEN, GAP = ticket("paris-wien"), route("frankfurt-munchen")
city = europe().board.city


def cut(mine=TO_WIEN[::2], theirs=TO_WIEN[1:2], tickets=("paris-wien",), **more):
    return position([], tickets=tickets, mine=mine, theirs=theirs, **more)


def test_a_station_at_either_end_of_the_gap_finishes_the_ticket():
    for end in ("frankfurt", "munchen"):
        assert lending_at(cut(), city(end)) == Lending(GAP, finishes=(PARIS_WIEN,))


def test_a_station_helps_nobody_with_nothing_to_lend_or_a_route_that_leads_away():
    view = cut(theirs=["frankfurt-munchen", "brest-dieppe"])
    assert [lending_at(view, city(each)) for each in ("wien", "brest")] == [None, None]


def test_a_station_that_shortens_the_way_gives_the_cars_saved():
    # München – Wien is 3 cars. Without the loan, by Berlin, it is 6.
    lending = lending_at(cut(mine=TO_WIEN[:1]), city("frankfurt"))
    assert lending == Lending(GAP, shortens=(PARIS_WIEN,), cars_saved=3)


def test_a_station_brings_a_ticket_back_within_the_cars_left_but_not_on_the_last_turn():
    view = cut(mine=TO_WIEN[:1], cars=3)
    assert lending_at(view, city("frankfurt")) == Lending(GAP, rescues=(PARIS_WIEN,))
    assert lending_at(replace(view, final_turns=1), city("frankfurt")) is None


def test_a_second_station_for_the_same_gap_adds_nothing():
    assert lending_at(supposing(cut(), stations=(city("frankfurt"),)), city("munchen")) is None


def test_each_station_lends_one_route_and_those_that_are_built_count():
    view = cut(mine=TO_WIEN[:1], theirs=TO_WIEN[1:], cars=1)
    assert lending_at(view, city("munchen")) is None
    second = lending_at(supposing(view, stations=(city("frankfurt"),)), city("munchen"))
    assert second == Lending(route("munchen-wien"), finishes=(PARIS_WIEN,))
