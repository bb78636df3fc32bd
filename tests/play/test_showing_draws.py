"""When a session shows the moment between a move and its cards."""

import pytest

from tests.play.sessions import PATIENCE, past_move
from ttr_qt.engine import DrawBlind, KeepTickets, Phase
from ttr_qt.table.state import Playing


@pytest.fixture
def table(sessions):
    """A host and a guest, with the host to move."""
    host = sessions.host("person,remote")
    guest = sessions.join(host)
    host.start()
    for seat, player in enumerate((host, guest)):
        view = player.reach(Playing).until(lambda state: state.to_move).state.perspectives[seat].view
        player.session.play(seat, KeepTickets(view.offer), view.moves).result(PATIENCE)
    return host.until(past_move(2)), guest


def phases_after_move_3(player):
    views = (
        next(iter(each.perspectives.values())).view for each in player.states if isinstance(each, Playing)
    )
    return {view.phase for view in views if view.moves == 3}


def test_a_quick_draw_is_shown_with_its_move_and_only_then_answered(table, monkeypatch):
    monkeypatch.setattr("ttr_qt.play.session._QUICK_DRAW", PATIENCE)
    host, guest = table
    host.session.play(0, DrawBlind(), 2).result(PATIENCE)
    assert phases_after_move_3(host) == {Phase.SECOND_CARD}
    assert phases_after_move_3(guest.until(past_move(3))) == {Phase.SECOND_CARD}


def test_a_move_whose_draw_is_held_up_is_shown_and_answered_without_it(table):
    host, guest = table
    guest.session.close()
    host.session.play(0, DrawBlind(), 2).result(PATIENCE)
    assert phases_after_move_3(host) == {Phase.CHANCE}
