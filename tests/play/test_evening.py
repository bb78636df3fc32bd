"""Stopping, coming back and playing again, through real sessions, files and sockets."""

import shutil
import threading
import time

import pytest

from tests.play.sessions import PATIENCE, past_move, refusal, settled
from tests.table.bench import SHORT, europe
from ttr_qt.cli import commentary
from ttr_qt.engine import DrawBlind
from ttr_qt.engine.plan import Jottings
from ttr_qt.errors import Failure
from ttr_qt.net import channel
from ttr_qt.play import awake, saving
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.resuming import WhoAreYou
from ttr_qt.play.session import Pilot
from ttr_qt.storage.files import CannotSave
from ttr_qt.storage.games import game_to_continue, recent_games
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.storage.saves import read_save
from ttr_qt.table.room import Place
from ttr_qt.table.state import Closed, Connecting, Finished, InLobby, Playing
from ttr_qt.table.troubles import Trouble


@pytest.fixture
def game(sessions):
    """Red hosts and Blue has joined. It is Red's first turn."""
    host = sessions.host("person,remote")
    guest = sessions.join(host, name="Blue")
    host.start()
    guest.reach(Playing).play_until(past_move(1))
    host.play_until(past_move(2))
    return host, guest.until(past_move(2))


def go_back(sessions):
    ((path, _),) = journals()
    return sessions.watch(lambda hear: GuestSession.rejoin(hear, path))


def test_guests_see_that_stopping_was_meant_and_plans_and_chat_come_back(sessions, game):
    host, guest = game
    game_id, plans = host.state.game_id, (Jottings(added=(3,)), Jottings(struck=(5, 8)))
    jotted = host.session.jot(game_id, 0, plans[0]), guest.session.jot(game_id, 1, plans[1])
    for answer in *jotted, guest.session.say("Bye"):
        answer.result(PATIENCE)
    host.session.stop_for_today()
    host.session.close()
    assert guest.until(lambda state: not state.online).state.evening.stopped
    guest.session.close()
    guest = go_back(sessions).until(lambda state: isinstance(state, Connecting) and state.hosts == ("Red",))
    host = sessions.resume(host.state.save_path).until(lambda state: state.to_move)
    assert not guest.reach(Playing).state.evening.stopped
    assert (host.session.jottings(game_id)[0], guest.session.jottings(game_id)[1]) == plans
    assert [(line.name, line.text) for line in guest.state.chat] == [("Blue", "Bye")]


def test_every_command_is_answered_even_when_the_session_closes(game):
    host, guest = game
    assert refusal(guest.session.play(1, DrawBlind(), 2)).refusal.reason.name == "NOT_YOUR_TURN"
    assert refusal(host.session.play(0, DrawBlind(), 1)).trouble is Trouble.STALE_MOVE
    assert "not over" in refusal(host.session.rematch()).text
    assert "not an address" in refusal(guest.session.look_at("the kitchen")).text
    host.session.play(0, DrawBlind(), 2).result(PATIENCE)
    assert host.view.moves == 3
    guest.session.close()
    assert refusal(guest.session.say("Hello?")).trouble is Trouble.TABLE_CLOSED


def test_a_save_that_takes_longer_than_a_link_may_be_silent_drops_nobody(game, monkeypatch):
    (host, guest), store, disk = game, saving.store, threading.Event()
    monkeypatch.setattr(saving, "store", lambda *what: disk.wait(PATIENCE) and store(*what))
    move = host.session.play(0, DrawBlind(), 2)
    time.sleep(channel.SILENCE + 1)
    guest.session.say("Still here").result(PATIENCE)
    assert not move.done() and guest.view.moves == 2
    disk.set()
    move.result(PATIENCE)
    guest.until(lambda _: guest.view.phase == "second-card")
    assert all(state.online for state in guest.states if isinstance(state, Playing))
    assert not guest.state.gaps


def test_a_clock_leaves_out_sleep_whether_or_not_the_systems_steady_clock_does(monkeypatch):
    now = {"monotonic": 0.0, "time": 0.0}
    monkeypatch.setattr(awake, "time", type("Time", (), {key: lambda key=key: now[key] for key in now}))
    clock = awake.AwakeClock()
    for steady, wall, reading, slept in (0.25, 0.25, 0.25, False), (35, 35, 1.25, True), (0, 600, 1.25, True):
        now.update(monotonic=now["monotonic"] + steady, time=now["time"] + wall)
        assert (clock(), clock.has_slept()) == (reading, slept)


def test_a_host_that_wakes_gathers_its_guests_again(game):
    host, guest = game
    host.session._soon(lambda: time.sleep(channel.SILENCE + 1))
    guest.until(lambda state: not state.online).until(lambda state: state.online)
    host.until(lambda state: state.to_move)
    assert [state for state in host.states if state.evening.missing == (1,)]


def test_a_command_bears_with_a_file_that_is_held_for_a_while_but_not_for_ever(sessions, monkeypatch):
    store, tries = saving.store, []

    def held(*what):
        tries.append(what)
        if len(tries) in (3, 4) or forever:
            raise CannotSave("Cannot save: another program has the file")
        store(*what)

    def listen_to_a_game():
        voice = commentary.Commentary(as_json=True)
        places = [Place("", color, "easy") for color in ("red", "blue")]
        sessions.watch(lambda _: HostSession.create(voice.inbox.put, europe(), places, SHORT)).session.start()
        while not settled(voice.next_state()):
            pass

    monkeypatch.setattr(saving, "store", held)
    forever = False
    listen_to_a_game()
    monkeypatch.setattr(commentary, "SAVE_PATIENCE", 0.1)
    forever = True
    with pytest.raises(Failure, match="another program"):
        listen_to_a_game()


def test_a_seed_serves_one_game_and_none_with_guests(sessions):
    def setup(host):
        return read_save(host.state.save_path).record.read_setup()

    first, second = (sessions.host("easy,easy", seed=206).start().until(settled) for _ in range(2))
    seeded = setup(first)
    assert setup(second).game_id == seeded.game_id and len(recent_games()) == 2
    assert setup(second).host_key != seeded.host_key
    first.session.rematch().result(PATIENCE)
    first.session.start().result(PATIENCE)
    with_guest = sessions.host("person,remote", seed=206)
    sessions.join(with_guest)
    assert seeded.game_id not in (first.state.game_id, with_guest.start().state.game_id)


def test_a_mailed_save_shows_no_hand_until_it_knows_who_opened_it(sessions, game, tmp_path, monkeypatch):
    mailed = shutil.copy(game[0].state.save_path, tmp_path / "mailed.ttr")
    for each in game:
        each.session.close()
    monkeypatch.setenv("TTR_QT_HOME", str(tmp_path / "Blue's computer"))
    with pytest.raises(WhoAreYou) as asked:
        sessions.resume(mailed)
    assert (asked.value.people, asked.value.at_host) == ({0: "Red", 1: "Blue"}, (0,))
    blue = sessions.resume(mailed, player=1).until(lambda state: state.to_move)
    assert {state.mine for state in (blue.state, *blue.states)} == {(0, 1)}, (
        "two seats bring the hand-over screen"
    )


def test_someone_else_at_a_guests_computer_is_asked_before_getting_the_seat(sessions, game):
    host, guest = game
    guest.session.close()
    asked = sessions.join(host, name="Visitor", other_seats="ask").reach(Closed).state.why
    assert (asked.trouble, asked.name) == (Trouble.WHOSE_SEAT, "Blue")
    assert sessions.join(host, name="Visitor", other_seats="leave").reach(Closed).troubles == [
        "already-started"
    ]
    assert host.until(lambda state: state.invitation.knocked).state.invitation.knocked == ("Visitor",)
    assert sessions.join(host, name="blue", code=None, other_seats="ask").reach(Playing).state.mine == (1,)


def test_a_damaged_journal_is_named_with_the_way_back_in(sessions, game):
    host, guest = game
    guest.session.close()
    ((path, _),) = journals()
    path.write_bytes(path.read_bytes()[:-9])
    assert "one-time code" in sessions.join(host, name="Blue").reach(Closed).state.why.text
    host.session.hand_over(1).result(PATIENCE)
    assert sessions.join(host, code=host.state.invitation.seat_codes[1]).reach(Playing).state.mine == (1,)


def test_a_guest_whose_seat_was_taken_keeps_the_way_back_to_it(sessions, game):
    host, guest = game
    host.session.take_seat(1).result(PATIENCE)
    guest.reach(Closed).session.close()
    assert [each.seat_moved for each in recent_games() if each.guest] == [True]
    again = sessions.join(host, name="Blue").reach(Closed)
    assert again.troubles == [Trouble.SEAT_MOVED]
    again.session.close()
    host.session.hand_back(1).result(PATIENCE)
    go_back(sessions).reach(Playing).session.close()
    assert [each.seat_moved for each in recent_games() if each.guest] == [False]


def test_a_spectator_who_sits_down_can_come_back_another_day(sessions):
    host = sessions.host("person,remote")
    watcher = sessions.join(host, name="Keen", spectate=True).reach(InLobby)
    watcher.session.sit_down().result(PATIENCE)
    host.start()
    watcher.reach(Playing).session.close()
    assert go_back(sessions).reach(Playing).state.mine == (1,)


def test_next_week_the_rematch_still_has_its_series_and_serves_the_end_that_was_missed(sessions, monkeypatch):
    monkeypatch.setattr("ttr_qt.play.hosting.STAND_IN", "easy")
    monkeypatch.setattr("ttr_qt.table.dealer.SHARE_WAIT", 0.1)
    host = sessions.host("person,easy,remote", grows=True)
    green = sessions.join(host, name="Green")
    host.start()
    green.reach(Playing).session.close()
    host.until(lambda state: not state.room.places[2].connected).session.stand_in(2, True)
    first = host.play_until(lambda state: isinstance(state, Finished)).state
    host.session.rematch().result(PATIENCE)
    host.session.start().result(PATIENCE)
    host.session.close()
    ended_at = first.save_path.stat().st_mtime_ns
    path = game_to_continue([each for each in recent_games() if not each.guest]).path
    looked = sessions.resume(path).session
    looked.say("Anyone there?").result(PATIENCE)
    looked.close()
    assert first.save_path.stat().st_mtime_ns == ended_at, "its date in the list changed"
    again = sessions.resume(path)
    assert again.state.evening.series == first.evening.series != ()
    green = go_back(sessions).until(lambda state: isinstance(state, Playing) and not state.mine)
    assert first.game_id in [state.game_id for state in green.states if isinstance(state, Finished)]
    green.session.close()
    (ended,) = [game for game in recent_games() if game.finished]
    assert (len(ended.files), list(journals())) == (2, []), "the host's file and the guest's are alike"
    assert read_save(first.save_path).hosting is None


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("go_on", [False, True])
def test_a_resumed_command_waits_until_a_guest_returns_unless_told_to_go_on(run, sessions, tmp_path, go_on):
    save = tmp_path / "game.ttr"
    host = sessions.host("remote,easy", save_path=save)
    guest = sessions.join(host, name="Blue")
    host.start()
    guest.reach(Playing).play_until(past_move(2)).session.close()
    host.session.close()
    moves = read_save(save).summary.moves
    flags = ("--go-on", "--away", "bot") if go_on else ("--away", "bot")
    command = run("home", "host", "--resume", save, *flags)
    port = command.expect("listening")["port"]
    if not go_on:
        watcher = sessions.join(f"127.0.0.1:{port}", spectate=True).reach(Playing)
        assert (watcher.state.evening.missing, watcher.view.moves) == ((0,), moves)
        sessions.join(f"127.0.0.1:{port}", name="Blue", pilot=Pilot("easy"))
    kinds = {gap["kind"] for gap in command.expect("finished")["gaps"]}
    assert ("stand-in" in kinds) == go_on


def test_two_backups_of_one_journal_can_be_restored_in_turn(sessions):
    host = sessions.host("easy,remote")
    guest = sessions.join(host, name="Blue").reach(InLobby)
    ((path, _),) = journals()
    backups = [path.read_bytes()]
    host.start()
    guest.play_until(past_move(6)).session.close()
    for backup in (*backups, path.read_bytes()):
        path.write_bytes(backup)
        guest = sessions.join(host, name="Blue").reach(Playing)
        guest.play_until(past_move(guest.view.moves + 6)).session.close()
    verdict = sessions.join(host, name="Blue").play_until(settled).state.verdict
    assert (verdict.audit, "unchecked" in {gap.kind for gap in verdict.gaps}) == ("gaps", True)


def test_a_guest_whose_disk_is_full_can_still_say_so(game, monkeypatch):
    def full(*_):
        raise CannotSave("Cannot save: no space left")

    host, guest = game
    monkeypatch.setattr(HeldJournal, "write", full)
    host.session.play(0, DrawBlind(), 2)
    guest.until(lambda state: state.save_trouble)
    for answer in (guest.session.say("My disk is full"), guest.session.pause(True)):
        answer.result(PATIENCE)
    assert host.until(lambda state: state.evening.paused_by).state.chat[-1].text == "My disk is full"
