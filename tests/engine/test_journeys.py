from msgspec.structs import replace

from tests.engine.graphs import board_of
from ttr_qt.engine import RULEBOOK, STANDARD, Game, Player, View
from ttr_qt.engine.journeys import (
    TicketStatus,
    cars_needed,
    open_path,
    path_along,
    path_by_stations,
    ticket_status,
)

# The one ticket is from city 0 to city 2: over city 1 in 3 cars, or over city 3 in 7.
LINKS = [(0, 1, 1), (1, 2, 2), (0, 3, 3), (3, 2, 4)]
BOARD = board_of(LINKS, [(0, 2, 5)])
ALL = (0, 1, 2, 3)


def view(mine=(), rival=(), stations=(), cars=45, rival_stations=(), board=BOARD, rules=STANDARD):
    players = Player(cars, routes=mine, stations=stations), Player(45, routes=rival, stations=rival_stations)
    return View.of(replace(Game(board, rules, 2).view(0).sight, players=players, tickets=(0,)), board, rules)


def status(**position):
    return ticket_status(view(**position), 0)


def test_the_way_along_given_routes_is_the_shortest_in_travelling_order():
    assert [path_along(BOARD, routes, 0) for routes in (ALL, (3, 2, 0), (0, 3))] == [(0, 1), (2, 3), None]


def test_the_open_path_needs_the_fewest_new_cars():
    assert open_path(view(), 0) == (0, 1)
    assert open_path(view(mine=(2, 3)), 0) == (2, 3)
    assert cars_needed(view(mine=(1,)), (0, 1)) == 1


def test_the_open_path_avoids_the_routes_of_rivals_unless_a_station_lends_them():
    assert open_path(view(rival=(1,)), 0) == (2, 3)
    assert open_path(view(rival=(1, 3)), 0) is None
    assert open_path(view(mine=(0,), rival=(1, 3), stations=(1,)), 0) == (0, 1)


def test_a_built_station_shortens_the_way_before_it_finishes_the_ticket():
    assert open_path(view(rival=(1,), stations=(1,)), 0) == (0, 1)
    assert open_path(view(rival=(0, 1), stations=(1,)), 0) == (2, 3)


def test_the_way_by_stations_asks_for_as_few_as_will_do():
    assert path_by_stations(view(rival=(0, 1, 2)), 0) == (1, (2, 3))
    assert path_by_stations(view(rival=(0, 1, 2), cars=3), 0) == (2, (0, 1))


def test_a_ticket_is_done_by_its_holders_routes_or_by_a_station():
    assert status(mine=(0, 1)) is TicketStatus.DONE
    assert status(mine=(0,), rival=(1,), stations=(2,)) is TicketStatus.DONE_BY_STATION


def test_a_ticket_is_open_while_the_cars_left_can_finish_it():
    assert status(rival=(1,), cars=7) is TicketStatus.OPEN
    assert status(rival=(1,), cars=6) is TicketStatus.NEEDS_STATION
    assert status(rival=(1,), cars=1, stations=(1,)) is TicketStatus.OPEN


def test_one_station_cannot_lend_both_the_way_in_and_the_way_out():
    assert status(rival=ALL, stations=(1,)) is TicketStatus.NEEDS_STATION


def test_a_ticket_is_blocked_when_the_stations_left_could_not_save_it():
    assert status(cars=2) is TicketStatus.BLOCKED
    assert status(rival=ALL, board=board_of(LINKS, [(0, 2, 5)], stations=1)) is TicketStatus.BLOCKED


def test_under_the_rulebook_the_stations_of_rivals_can_block_a_ticket():
    board = board_of([(0, 2)], [(0, 2, 5)])
    position = {"rival": (0,), "rival_stations": (0, 2), "board": board}
    assert status(**position) is TicketStatus.NEEDS_STATION
    assert status(**position, rules=RULEBOOK) is TicketStatus.BLOCKED
