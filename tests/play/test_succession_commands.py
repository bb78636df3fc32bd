"""`join --take-over` and `host --resume`, as real processes on loopback, when a game changes hosts."""

import pytest

from tests.lan.network import Lan, require_lan
from tests.lan.processes import wait_until
from tests.play.sessions import PATIENCE, at_rest_past, hosting, journal_of, play_together
from ttr_qt.record.audit import audit
from ttr_qt.storage.saves import read_save
from ttr_qt.table.state import Finished

pytestmark = pytest.mark.usefixtures("quick_stand_ins")

TAKING_OVER = ("--bot", "easy", "--take-over", 0)


def carry_home(name, folder):
    """The sessions of a test share one data folder. This gives a player's seat its own."""
    (folder / "seats").mkdir(parents=True)
    journal = journal_of(name)
    for path in (journal, journal.with_suffix(".map")):
        path.rename(folder / "seats" / path.name)


def assert_ends_in(path, command):
    finished, verdict = command.expect("finished"), audit(read_save(path).record)
    assert verdict.audit in ("verified", "gaps") and finished["fingerprint"] == verdict.fingerprint
    return finished


def over(state):
    return isinstance(state, Finished)


@pytest.fixture
def alone():
    """A test host of its own. On loopback, a command with no address would find other tests' tables."""
    require_lan()
    with Lan(1) as (computer,):
        yield computer.where


@pytest.mark.long
def test_next_week_two_commands_go_on_from_their_journals_with_an_address_or_none(
    alone, sessions, run, tmp_path
):
    red, blue, green = sessions.table("easy,remote,remote", 5)
    blue.session.close()
    red.session.stand_in(1, True).result(PATIENCE)
    green.play_until(at_rest_past(16))
    for person in (red, green):
        person.session.close()
    for name in ("Blue", "Green"):
        carry_home(name, tmp_path / name)
    # A free seat that needs a code is no reason to forsake their own game.
    assert run("strangers", "host", "--seats", "remote,easy", where=alone).expect("listening")["code"]
    first = run("Green", "join", *TAKING_OVER, "--save", tmp_path / "green.ttr", where=alone)
    wait_until(lambda: first.errors or (tmp_path / ".green.ttr.lock").exists())
    second = run("Blue", "join", red.address, *TAKING_OVER, "--save", tmp_path / "blue.ttr", where=alone)
    ends = assert_ends_in(tmp_path / "green.ttr", first), assert_ends_in(tmp_path / "blue.ttr", second)
    assert ends[0]["fingerprint"] == ends[1]["fingerprint"]
    assert ends[0]["hosts"][0]["move"] >= green.view.moves
    assert any(each.find("hosting") for each in (first, second)) and first.errors + second.errors == []


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("when", ["in step", "with unsent moves", "after the end"])
def test_a_resumed_host_joins_its_successor(sessions, run, tmp_path, when):
    path = tmp_path / "game.ttr"
    host, blue, green = sessions.table("easy,remote,remote", 6, save_path=path)
    host.until(lambda state: 0 not in state.perspectives[None].view.waiting_for)
    for guest in (blue, green):
        guest.until(at_rest_past(host.view.moves)).session.close()
    shared = host.view.moves
    if when == "with unsent moves":
        for seat in (1, 2):
            host.session.stand_in(seat, True)
        host.session.set_pace(0.05)
        host.until(at_rest_past(shared + 2))
    host.session.close()
    blue, green = sessions.rejoin("Blue").go_on_without_host(), sessions.rejoin("Green")
    play_together(blue, green, until=over if when == "after the end" else at_rest_past(shared + 4))
    again = run("host", "host", "--resume", path)
    again.expect("joining")
    if when != "after the end":
        blue.until(lambda state: state.room.spectators)
        play_together(blue, green, until=over)
    assert assert_ends_in(path, again)["fingerprint"] == blue.state.verdict.fingerprint
    assert again.wait() == 0 and blue.state.hosting
    rewound, kept = again.find("rewound"), list(tmp_path.glob("game-set-aside-*.ttr"))
    if when == "with unsent moves":
        assert rewound["to_move"] == shared < rewound["from_move"] == read_save(*kept).summary.moves
    else:
        assert not rewound and not kept


@pytest.mark.long
def test_a_resumed_host_adopts_its_successors_history_from_a_guest(sessions, run, tmp_path):
    path = tmp_path / "game.ttr"
    host, blue, green = sessions.table("easy,remote,remote", 4, save_path=path)
    host.session.close()
    play_together(blue.go_on_without_host().until(hosting), green, until=at_rest_past(14))
    blue.session.close()
    seen = green.until(lambda state: not state.online).view.moves
    again = run("host", "host", "--resume", path)
    green.play_until(over)
    there, back = assert_ends_in(path, again)["hosts"]
    assert (there["seats"], back["seats"]) == ([1], []) and back["move"] >= seen
    assert not again.find("rewound") and not again.find("joining")


@pytest.mark.long
def test_a_successor_that_is_killed_and_run_again_loses_nothing_even_after_the_end(sessions, run, tmp_path):
    red, blue = sessions.table("person,remote", 4, spare_key=True)
    for person in (red, blue):
        person.session.close()
    carry_home("Blue", tmp_path / "blue")
    command = ("join", red.address, *TAKING_OVER, "--save", tmp_path / "mine.ttr")
    first = run("blue", *command, "--pace", 0.02)
    first.expect("move", number=12)
    first.kill()
    # Red never signs, so this one is still waiting for her when it is killed.
    second = run("blue", *command, module="tests.play.unhurried")
    second.expect("waiting")
    second.kill()
    assert not (tmp_path / "mine.ttr").exists()
    finished = assert_ends_in(tmp_path / "mine.ttr", run("blue", *command))
    assert finished["hosts"][-1]["move"] >= first.moves()[-1] and not second.find("rewound")
    assert len(finished["hosts"]) == 2


@pytest.mark.long
def test_the_first_host_finds_a_successor_that_was_killed_and_has_come_back_as_a_guest(
    sessions, run, tmp_path
):
    path = tmp_path / "game.ttr"
    host, blue = sessions.table("easy,remote", 4, save_path=path, spare_key=True)
    host.session.close()
    blue.go_on_without_host().until(hosting).play_until(at_rest_past(12)).session.close()
    carry_home("Blue", tmp_path / "blue")
    guest = run("blue", "join", host.address, "--bot", "easy", "--take-over", 3600)
    finished = assert_ends_in(path, run("host", "host", "--resume", path))
    assert finished["hosts"][-1]["move"] >= blue.view.moves
    assert (guest.wait(), guest.errors, guest.find("rewound")) == (0, [], None)
