"""Hosts and guests that stop at awkward moments."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.play.sessions import PATIENCE, past_move
from ttr_qt.play import calling, session
from ttr_qt.play.session import Pilot
from ttr_qt.storage.journals import journals
from ttr_qt.storage.saves import computer_id, read_save
from ttr_qt.table.match import Match
from ttr_qt.table.state import Closed, InLobby, Playing
from ttr_qt.table.troubles import Trouble, impossible


def gag(host):
    """From now on nothing leaves the host, as if it had been killed."""
    host.session._doorway.deliver = lambda outbox: None


def test_a_guest_that_never_heard_of_the_start_keeps_the_key_to_its_seat(sessions, monkeypatch):
    monkeypatch.setattr(calling, "LOBBY_PATIENCE", 0.1)
    host = sessions.host("person,remote")
    guest = sessions.join(host, pilot=Pilot("easy")).reach(InLobby)
    gag(host)
    host.start().session.close()
    guest.reach(Closed).session.close()
    assert guest.troubles == [Trouble.NO_ANSWER]
    assert sessions.join(sessions.resume(host.state.save_path)).reach(Playing).state.mine == (1,)


def test_leaving_a_lobby_or_finding_it_full_leaves_no_journal(sessions):
    host = sessions.host()
    seated = sessions.join(host).reach(InLobby)
    sessions.join(host).reach(Closed).session.close()
    seated.session.close()
    assert not list(journals())


def test_a_guest_follows_a_lobby_that_is_hosted_anew_on_its_port(sessions, monkeypatch):
    monkeypatch.setattr(calling, "LOBBY_PATIENCE", 0)
    host = sessions.host()
    guest = sessions.join(host, name="Guest").reach(InLobby)
    gag(host)
    host.session.close()
    again = sessions.host(port=host.state.invitation.port).start()
    assert guest.reach(Playing).state.room.name == again.state.room.name
    assert again.state.room.places[1].name == "Guest"


def test_a_bot_whose_move_is_declined_pauses_before_it_tries_again(sessions, monkeypatch):
    monkeypatch.setattr(session, "_BEFORE_ASKING_AGAIN", 3600)
    asked, declined = [], threading.Event()

    def decline(*_):
        asked.append(True)
        declined.set()
        raise impossible("The game cannot go on until the host has saved it.")

    monkeypatch.setattr(Match, "play_remote", decline)
    host = sessions.host()
    guest = sessions.join(host, pilot=Pilot("easy"))
    host.start()
    assert declined.wait(PATIENCE)
    for line in range(1, 4):
        guest.session.say("Still there?")
        guest.until(lambda state, line=line: len(state.chat) == line)
    assert len(asked) == 1


def test_a_save_in_a_folder_that_cannot_be_written_opens_and_can_go_elsewhere(sessions, tmp_path):
    path = tmp_path / "game.ttr"
    sessions.host("person,person", save_path=path).start().play_until(past_move(4)).session.close()
    (tmp_path / ".game.ttr.lock").mkdir()  # Unlike permissions, this stops an administrator too.
    content, host = path.read_bytes(), sessions.resume(path)
    assert "Cannot save to" in host.until(lambda state: state.save_trouble).state.save_trouble
    host.session.save_elsewhere(tmp_path / "elsewhere.ttr")
    host.until(lambda state: not state.save_trouble).play_until(past_move(6))
    assert read_save(tmp_path / "elsewhere.ttr").summary.moves >= 6 and path.read_bytes() == content


def test_copies_that_start_together_agree_on_which_computer_this_is():
    together = threading.Barrier(8)

    def ask(_):
        together.wait()
        return computer_id()

    with ThreadPoolExecutor(8) as copies:
        assert set(copies.map(ask, range(8))) == {computer_id()}
