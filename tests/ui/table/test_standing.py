"""How far a held ticket is said to be from done."""

import pytest

from tests.engine.graphs import board_of
from tests.engine.networks import position
from ttr_qt.engine.plan import Jottings, make_plan
from ttr_qt.ui.table.tickets import TicketState

# From city 0 to city 2 is 6 cars, but 8 by way of city 1, which the other tickets need.
BOARD = board_of([(0, 1, 4), (1, 2, 4), (0, 2, 6)], [(0, 2, 6), (0, 1, 4), (1, 2, 4)])


@pytest.mark.parametrize(("cars", "way", "words"), [(8, (0, 1), "8 cars to go"), (7, (2,), "6 cars to go")])
def test_a_ticket_goes_the_plans_way_only_if_the_cars_left_allow_it(cars, way, words):
    view = position(BOARD, [0, 1, 2], cars=cars)
    plan = make_plan(view, Jottings())
    assert plan.paths[0] == (0, 1)
    standing = TicketState.of(view, 0, plan)
    assert (standing.path, standing.words) == (way, words)
