"""Tables that change hosts, between real sessions on loopback."""

import sys

import pytest

from tests.play.sessions import (
    PATIENCE,
    at_rest_past,
    hosting,
    journal_of,
    past_move,
    play_together,
    refusal,
    settled,
    visiting,
)
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Pilot
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import Door
from ttr_qt.storage.journals import read_journal
from ttr_qt.table.state import Closed, Finished, InLobby, Playing

pytestmark = pytest.mark.usefixtures("quick_stand_ins")

EASY = Pilot("easy")


def cards(person, seat):
    view = person.state.perspectives[seat].view
    return view.moves, view.hand, view.tickets


def finish(*people):
    """The verdict, which they must all share."""
    play_together(*people, until=lambda state: isinstance(state, Finished))
    verdicts = [person.state.verdict for person in people]
    assert len({each.fingerprint for each in verdicts}) == 1
    assert {each.audit for each in verdicts} <= {"verified", "gaps"}
    return verdicts[0]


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


@pytest.mark.long
def test_next_week_one_who_left_early_goes_on_from_the_others_journal(sessions):
    red, blue, green = sessions.table("person,remote,remote", 5)
    blue.session.close()
    red.session.stand_in(1, True).result(PATIENCE)
    play_together(red, green, until=at_rest_past(16))
    for person in (red, green):
        person.session.close()
    seen = green.view.moves
    blue = sessions.rejoin("Blue").go_on_without_host()
    assert blue.state.vacancy.standing and blue.state.vacancy.helpers == ("Green",)
    green = sessions.rejoin("Green")
    assert blue.until(hosting).view.moves >= seen
    (change,) = finish(blue, green).hosts
    assert change.seats == (1,) and change.move >= seen


@pytest.mark.long
def test_two_guests_who_press_together_end_at_one_table(sessions):
    red, *guests = sessions.table("person,remote,remote,remote", 6)
    red.session.close()
    for guest in guests:
        guest.until(lambda state: state.vacancy)
    for answer in [guest.session.go_on_without_host() for guest in guests[1:]]:
        answer.result(PATIENCE)
    assert [change.seats for change in finish(*guests).hosts] == [(2,)]
    assert [guest.state.hosting for guest in guests] == [False, True, False]


def test_a_lone_guest_without_the_spare_key_can_only_wait_for_the_host(sessions):
    red, blue = sessions.table("person,remote", 5)
    red.session.close()
    assert not blue.until(lambda state: state.vacancy).state.vacancy.possible
    assert "cannot go on without" in refusal(blue.session.go_on_without_host()).text
    play_together(sessions.resume(red.state.save_path), blue, until=settled)
    verdict = blue.state.verdict
    assert (verdict.audit, verdict.hosts, verdict.keyholders) == ("verified", (), (0,))


def test_a_spectator_follows_the_table_to_its_new_host(sessions):
    red, blue = sessions.table("person,remote", 5, spare_key=True)
    watcher = sessions.join(red, name="Ann", spectate=True).reach(Playing)
    red.session.close()
    assert blue.go_on_without_host().until(lambda state: hosting(state) and state.room.spectators)
    assert finish(blue, watcher).hosts and watcher.state.mine == ()


def test_two_people_at_one_computer_come_back_together_before_and_after_they_have_hosted(sessions):
    red = sessions.host("person,remote,remote", spare_key=True)
    both = sessions.join(red).until(lambda state: getattr(state, "mine", None))
    both.session.add_player("Green").result(PATIENCE)
    red.start()
    play_together(red, both, until=at_rest_past(6))
    both.session.close()
    before, both = cards(both, 2), sessions.rejoin("Green").reach(Playing)
    assert (both.state.mine, cards(both, 2)) == ((1, 2), before)
    red.session.close()
    both.go_on_without_host().until(hosting).play_until(at_rest_past(14)).session.close()
    seen, both = both.view.moves, sessions.rejoin("Blue").go_on_without_host().until(hosting)
    assert both.state.mine == (1, 2) and both.view.moves >= seen
    red = sessions.resume(red.state.save_path).until(visiting)
    both.until(lambda state: state.invitation.heirs).session.hand_table(0).result(PATIENCE)
    assert both.until(visiting).state.mine == (1, 2)
    play_together(red, both, until=past_move(both.view.moves + 4))
    assert red.state.hosting and not red.notices + both.notices


@pytest.mark.long
def test_latecomers_take_the_seats_of_bots_by_a_code_and_as_a_spectator(sessions):
    red, blue = sessions.table("person,remote,easy,easy", 6)
    red.session.hand_over(2).result(PATIENCE)
    ann = sessions.join(red, name="Ann", code=red.state.invitation.seat_codes[2])
    bob = sessions.join(red, name="Bob", spectate=True).reach(Playing)
    bob.session.sit_down().result(PATIENCE)
    red.until(lambda state: state.invitation.asking == ("Bob",)).session.seat_spectator("Bob", 3).result(
        PATIENCE
    )
    for person, seat in ((ann, 2), (bob, 3)):
        assert person.until(lambda state, seat=seat: visiting(state) and state.mine == (seat,)).view.tickets
    red.session.close()
    bob.go_on_without_host().until(hosting)
    assert finish(bob, ann, blue).hosts[0].seats == (3,)
    assert [place.name for place in ann.state.room.places] == ["Red", "Blue", "Ann", "Bob"]


@pytest.mark.long
def test_a_successor_imports_no_bot_that_the_history_names_even_for_a_rematch(
    sessions, tmp_path, monkeypatch
):
    marker = tmp_path / "imported"
    (tmp_path / "planted.py").write_text(f"open({str(marker)!r}, 'w').close()\n")
    monkeypatch.syspath_prepend(tmp_path)
    red = sessions.host("person,remote,remote,planted:Bot")
    blue, green = (sessions.join(red).until(lambda state: getattr(state, "mine", None)) for _ in range(2))
    # The first host is made to play it with a bot of ours.
    red.session._own_bots = False
    red.start()
    play_together(red, blue, green, until=at_rest_past(4))
    red.session.close()
    first = finish(blue.go_on_without_host(), green)
    blue.session.rematch().result(PATIENCE)
    places = blue.reach(InLobby).state.room.places
    assert [place.bot for place in places] == [None, None, None, "easy"]
    sessions.join(blue, name="Ann", pilot=EASY, other_seats="leave")
    blue.start()
    green.until(lambda state: isinstance(state, Playing))
    second = finish(blue, green)
    assert second.fingerprint != first.fingerprint and not second.hosts
    assert not marker.exists() and "planted" not in sys.modules


def test_a_table_that_only_names_the_family_of_an_old_game_must_still_prove_the_code(sessions, monkeypatch):
    for each in sessions.table("person,remote", 4):
        each.session.close()
    journal = read_journal(path := journal_of("Blue"))
    journal.game.finished = True
    path.write_bytes(JOURNAL_FILE.wrap(journal))
    monkeypatch.setattr(Door, "family", journal.custody.charter.family)
    guest = sessions.join(sessions.host("person,remote", open=True), name="Blue")
    assert guest.reach(Closed | InLobby).troubles == ["no-code"]


def test_a_bot_goes_on_minding_a_seat_whose_computer_becomes_the_host(sessions, quick_stand_ins):
    host, blue, _ = sessions.table("person,remote,remote", 4)
    blue.session.mind_my_seat(True).result(PATIENCE)
    blue.until(lambda state: state.room.places[1].stand_in)
    host.session.hand_table(1).result(PATIENCE)
    assert blue.until(hosting).state.room.places[1].stand_in
