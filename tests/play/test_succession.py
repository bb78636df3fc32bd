"""Tables that change hosts, between real sessions on loopback."""

from tests.play.sessions import PATIENCE, past_move, settled
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Pilot
from ttr_qt.table.state import Closed, Finished, Playing

EASY = Pilot("easy")


def hosting(state):
    return isinstance(state, Playing) and state.hosting


def test_a_guest_goes_on_without_the_host_who_comes_back_to_her_seat(sessions):
    host = sessions.host("person,remote,remote")
    blue = sessions.join(host, name="Blue").until(lambda state: getattr(state, "mine", None))
    green = sessions.join(host, name="Green", pilot=EASY)
    host.start().play_until(past_move(2))
    host.session.close()
    tickets, path = host.state.perspectives[0].view.tickets, host.state.save_path
    blue.until(lambda state: getattr(state, "vacancy", None)).session.go_on_without_host().result(PATIENCE)
    blue.until(hosting).play_until(past_move(12))
    red = sessions.resume(path).until(lambda state: isinstance(state, Playing) and not state.hosting)
    assert isinstance(red.session, GuestSession) and red.view.tickets[: len(tickets)] == tickets
    red.session.mind_my_seat(True).result(PATIENCE)
    verdict = blue.play_until(settled).state.verdict
    assert [each.reach(Finished).state.verdict.fingerprint for each in (red, green)] == [
        verdict.fingerprint
    ] * 2
    assert (verdict.keyholders, verdict.signed) == ((0, 1), (0, 1, 2))


def test_the_host_hands_the_table_over_and_leaves(sessions):
    host = sessions.host("person,remote")
    blue = sessions.join(host, name="Blue")
    host.start().until(lambda state: state.invitation.heirs)
    host.session.hand_table(1, leave=True, minded=True).result(PATIENCE)
    assert isinstance(host.state, Closed) and isinstance(blue.until(hosting).session, HostSession)
    assert blue.play_until(lambda state: isinstance(state, Finished)).state.verdict.audit == "gaps"


def test_two_people_at_one_computer_take_the_table_over_together(sessions):
    host = sessions.host("easy,remote,remote", spare_key=True)
    both = sessions.join(host, name="Blue").until(lambda state: getattr(state, "mine", None))
    both.session.add_player("Green").result(PATIENCE)
    host.start()
    both.play_until(past_move(9))
    assert both.state.mine == (1, 2) and None in both.state.perspectives
    host.session.close()
    both.until(lambda state: state.vacancy).session.go_on_without_host().result(PATIENCE)
    assert both.until(hosting).state.mine == (1, 2)
    assert both.play_until(settled).state.verdict.keyholders == (1, 2)
