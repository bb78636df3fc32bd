"""Everything fits, on every map and at every size."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from tests.ui.game.clicker import Clicker
from tests.ui.game.staged import StagedTable
from tests.ui.game.watching import assert_shows
from tests.ui.scenes.game import late_game
from ttr_qt.engine import COLORS, DrawTickets
from ttr_qt.table.room import CHAT_LIMIT
from ttr_qt.table.state import Invitation
from ttr_qt.ui.game.offer import OfferPopup
from ttr_qt.ui.game.payment import PaymentPopup


def test_no_part_overlaps_another_and_the_board_has_most_of_the_room(staged):
    table = staged(late_game())
    table.show(invitation=Invitation(4000, None))
    screen = table.screen
    for size in ((1280, 720), (1280, 1024), (1920, 1010), (3440, 1440), (3840, 2160)):
        table.screen.resize(*size)
        parts = (
            screen.board,
            screen.hand,
            *screen.market.piles,
            screen.tickets,
            screen.log,
            screen.chat,
            *screen.players,
        )
        places = [screen.place_of(part) for part in parts]
        assert all(screen.place_of(screen).contains(place) for place in places)
        assert not any(first.intersects(second) for first, second in combinations(places, 2))
        assert screen.board.height() > 0.8 * size[1]
        assert screen.board.width() > 0.65 * size[0]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_widest_choice_of_payments_fits_on_the_board(staged, size):
    table = staged(locomotive=8, **{str(color): 8 for color in COLORS})
    table.screen.resize(*size)
    Clicker(table.screen).click_route(table.routes("petrograd", "stockholm")[0])
    popup = table.screen.popup(PaymentPopup)
    assert len(popup.ways.swatches) == 8
    assert table.screen.board.geometry().contains(popup.geometry())
    assert all(
        table.screen.place_of(popup).contains(table.screen.place_of(each)) for each in popup.ways.swatches
    )


def test_the_longest_word_of_chat_wraps_and_its_end_is_in_sight(staged, qtbot):
    table = staged()
    table.say("m")
    table.say("m" * CHAT_LIMIT)
    talk = table.screen.chat.lines
    lines = talk.fontMetrics().horizontalAdvance("m" * CHAT_LIMIT) / talk.width()
    qtbot.waitUntil(lambda: talk.document().size().height() > lines * talk.fontMetrics().height())
    assert talk.document().idealWidth() <= talk.viewport().width()
    qtbot.waitUntil(lambda: 0 < talk.verticalScrollBar().value() == talk.verticalScrollBar().maximum())


def test_five_players_stay_in_sight_while_tickets_are_chosen(staged):
    table = StagedTable(5).run_to_turn()
    table.play(0, DrawTickets())
    screen = staged(table).screen
    assert not any(
        screen.popup(OfferPopup).geometry().intersects(plate.geometry()) for plate in screen.players
    )


@pytest.mark.parametrize("name", ["usa", "aegean"])
def test_other_maps_are_played_on_the_same_screen(staged, name):
    table = StagedTable(2, map_name=name)
    red, blue = table.base.room.places
    table.change_room(places=(red, replace(blue, name="<b>{name}</b> " + "W" * 26)))
    player = Clicker(staged(table).screen)
    while table.game.moves < 30 and table.game.result is None:
        if not player.step():
            table.bot_move()
        table.show()
    assert_shows(table.screen, table.game.view(0))
    assert table.screen.market.stations.isVisible() == (table.board.terms.stations > 0)


@pytest.mark.parametrize("players", [2, 5])
def test_the_tv_layout_gives_the_board_the_whole_height_and_has_nothing_to_click(staged, players):
    screen = staged(StagedTable(players, mine=()).run_to_turn()).screen
    screen.show_on_tv(True)
    for size in ((1024, 768), (1920, 1080), (3840, 2160)):
        screen.resize(*size)
        parts = [
            screen.place_of(part) for part in (screen.board, screen.market, screen.turn_bar, *screen.players)
        ]
        assert not any(first.intersects(second) for first, second in combinations(parts, 2))
        assert (screen.board.height(), screen.board.width() > 0.82 * size[0]) == (size[1], True)
        under_the_mouse = {screen.childAt(x, y) for x in range(0, size[0], 16) for y in range(0, size[1], 16)}
        assert under_the_mouse <= {None, screen.turn_bar, screen.turn_bar.parent()}
