import contextlib
import sys
import threading

import pytest
import wakepy

from tests.play.sessions import PATIENCE, settled
from ttr_qt.table.state import Contact, Playing


class Assertions:
    def __init__(self):
        self.held, self._changed = [], threading.Condition()

    @contextlib.contextmanager
    def hold(self, kind):
        with self._changed:
            self.held.append(kind)
            self._changed.notify_all()
        yield
        with self._changed:
            self.held.remove(kind)
            self._changed.notify_all()

    def come_to(self, *kinds):
        with self._changed:
            return self._changed.wait_for(lambda: self.held == list(kinds), PATIENCE)


@pytest.fixture
def assertions(monkeypatch, pretend_to_be):
    """Those that the system would hold, with the tables taken to be on a real network."""
    made = Assertions()
    pretend_to_be("linux")
    monkeypatch.setattr("ttr_qt.play.session.loopback_only", lambda: False)
    monkeypatch.setattr(wakepy.keep, "running", lambda on_fail: made.hold("sleep"))
    return made


def test_both_ends_stay_awake_until_the_game_ends(sessions, assertions):
    host = sessions.host("person,remote")
    assert assertions.come_to("sleep")
    guest = sessions.join(host)
    assert assertions.come_to("sleep", "sleep")
    host.start().session.take_seat(1)
    host.play_until(settled)
    guest.session.close()
    assert assertions.come_to()


def test_a_guest_who_waits_for_a_host_that_has_gone_may_sleep(sessions, assertions):
    host = sessions.host("person,remote")
    guest = sessions.join(host)
    host.start()
    guest.reach(Playing)
    assert assertions.come_to("sleep", "sleep")
    host.session.close()
    guest.until(lambda state: state.contact is Contact.LOST)
    assert assertions.come_to()


def test_a_game_against_bots_keeps_nobody_awake(sessions, monkeypatch, assertions):
    monkeypatch.setattr("ttr_qt.play.session.keep_awake", lambda: assertions.held.append("asked"))
    sessions.host("person,easy").start()
    assert not assertions.held


def test_a_mac_holds_off_both_sleep_and_app_nap(sessions, assertions, monkeypatch, pretend_to_be):
    appnope = type("appnope", (), {"NSActivityUserInitiated": "sleep and nap"})
    appnope.nope_scope = lambda options, reason: assertions.hold(options)
    monkeypatch.setitem(sys.modules, "appnope", appnope)
    pretend_to_be("darwin")
    host = sessions.host("person,remote")
    assert assertions.come_to("sleep and nap")
    host.session.close()
    assert assertions.come_to()
