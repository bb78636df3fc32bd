import pytest
from msgspec.structs import replace

from tests.table.bench import SHORT, Bench
from tests.table.faults import faulty_game
from ttr_qt.engine import DrawBlind, Phase, Reason
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.record.verdict import GapKind
from ttr_qt.table.dealer import SHARE_WAIT
from ttr_qt.table.match import AWAY_GRACE
from ttr_qt.table.messages import Contribute, Play, Say
from ttr_qt.table.state import Finished
from ttr_qt.table.troubles import Refused, Trouble

pytestmark = pytest.mark.usefixtures("version")


def at_turn_of(bench, seat):
    return bench.play_until(lambda: bench.game.phase is Phase.TURN and bench.game.turn == seat)


def gaps(visitor):
    return {(gap.kind, gap.seat) for gap in visitor.guest.game.verdict.gaps}


def test_an_undisturbed_game_is_verified_by_all_and_its_save_ends_without_keys():
    bench = Bench("person,remote,easy,remote").start().play_out()
    verdicts = {bench.host.stage.state().verdict, *(visitor.state.verdict for visitor in bench.visitors)}
    assert [(verdict.audit, verdict.signed) for verdict in verdicts] == [("verified", (0, 1, 2, 3))]
    assert SAVE_FILE.unwrap(bench.disk, "save").hosting is None


def test_a_doubled_click_is_played_once_and_answered():
    bench = at_turn_of(Bench().start(), 1)
    visitor, moves = bench.visitors[0], bench.game.moves
    first, second = (visitor.guest.play(DrawBlind(), moves) for _ in range(2))
    bench.pump()
    assert bench.game.moves == moves + 1
    assert first.done() and second.why_not.trouble is Trouble.STALE_MOVE


@pytest.mark.parametrize("signed_for", [1, 2])
def test_a_guest_cannot_move_out_of_turn_or_for_another_seat(signed_for):
    bench = at_turn_of(Bench().start(), 1)
    other, moves = bench.visitors[1], bench.game.moves
    signature = other.guest.key.sign("move", bench.match.ledger.anchor, signed_for, "draw")
    other.guest.outbox.append(Play(moves, "draw", signature))
    bench.pump()
    assert bench.game.moves == moves
    assert other.notices[0].refusal.reason is Reason.NOT_YOUR_TURN


def test_the_hosts_player_cannot_move_for_a_guest():
    bench = at_turn_of(Bench().start(), 1)
    with pytest.raises(Refused, match="not your turn"):
        bench.host.game.play(1, DrawBlind(), bench.game.moves)


def test_a_spectator_can_chat_but_not_move():
    bench = at_turn_of(Bench().start(), 1)
    watcher, moves = bench.join("Watcher", spectator=True), bench.game.moves
    watcher.guest.outbox += [Play(moves, "draw", bytes(64)), Say("hello")]
    bench.pump()
    assert bench.game.moves == moves
    assert [(line.name, line.text) for line in bench.visitors[0].state.chat] == [("Watcher", "hello")]
    assert bench.play_out() and watcher.state.verdict.audit == "verified"


def test_nothing_is_shown_or_played_until_it_is_saved():
    bench = at_turn_of(Bench().start(), 0)
    moves, bench.disk_full = bench.game.moves, True
    bench.host.game.play(0, DrawBlind(), moves)
    bench.wait(60)
    assert bench.visitors[0].view.moves == bench.host.stage.state().perspectives[0].view.moves == moves
    with pytest.raises(Refused, match="saved"):
        bench.host.game.play(0, DrawBlind(), moves + 1)
    bench.disk_full = False
    assert bench.play_out().visitors[0].state.verdict.audit == "verified"


def test_a_guest_who_is_soon_back_leaves_no_gap_even_after_a_restart():
    bench = at_turn_of(Bench().start(), 0)
    visitor = bench.visitors[0]
    before = visitor.state.perspectives[1]
    bench.cut(visitor)
    visitor.restart()
    bench.host.game.play(0, DrawBlind(), bench.game.moves)
    bench.wait(SHARE_WAIT / 2)
    assert not bench.visitors[1].state.room.places[1].connected
    bench.reconnect()
    assert visitor.state.perspectives[1].history[: len(before.history)] == before.history
    assert bench.play_out() and visitor.state.verdict.audit == "verified"


def test_with_no_contributor_left_play_waits_until_the_host_goes_on():
    bench = at_turn_of(Bench("person,remote").start(), 0)
    bench.cut(bench.visitors[0])
    bench.host.game.play(0, DrawBlind(), bench.game.moves)
    bench.pump()
    bench.wait(600)
    assert bench.host.stage.state().room.held_up_by == (1,)
    bench.match.go_on()
    bench.pump()
    assert bench.game.phase is Phase.SECOND_CARD


def test_an_absent_players_turn_waits_unless_a_bot_is_asked_to_mind_it():
    bench = at_turn_of(Bench().start(), 1)
    visitor = bench.visitors[0]
    bench.cut(visitor)
    bench.wait(600)
    assert not bench.step()
    bench.match.let_bot_mind(1, on=True)
    at_turn_of(bench, 2).reconnect()
    assert not visitor.state.room.places[1].stand_in
    assert bench.play_out() and (GapKind.STAND_IN, 1) in gaps(visitor)


def test_a_table_set_to_do_so_lets_a_bot_stand_in_unasked():
    bench = at_turn_of(Bench("person,remote", options=replace(SHORT, away="bot")).start(), 1)
    bench.cut(bench.visitors[0])
    bench.wait(AWAY_GRACE - 1)
    assert not bench.step()
    assert bench.play_out().host.stage.state().verdict.audit == "gaps"


def test_the_timer_finishes_a_slow_turn_and_starts_afresh_for_the_next():
    bench = at_turn_of(Bench(options=replace(SHORT, turn_seconds=30)).start(), 1)
    assert bench.visitors[1].state.room.seconds_left == 30
    bench.wait(29)
    assert bench.match.due() == []
    bench.wait(2)
    assert [(due.seat, due.by) for due in bench.match.due()] == [(1, "timer")]
    assert at_turn_of(bench, 2).host.game.match.due() == []
    assert bench.play_out() and gaps(bench.visitors[1]) == {(GapKind.TIMER, 1)}


def test_a_seat_handed_to_a_new_computer_revokes_the_old_key_for_good():
    bench = Bench().start().play_to(10)
    old, hand = bench.visitors[0], bench.visitors[0].view.hand
    bench.host.game.reseating.offer(1)
    new = bench.join("", claim=1)
    assert (old.guest.ending.trouble, new.view.hand, bench.host.guest_list.seat_codes) == (
        Trouble.SEAT_MOVED,
        hand,
        {},
    )
    bench.resume()
    with pytest.raises(Refused, match="another computer"):
        bench.host.knows(old.guest.key.public)
    bench.reconnect()
    assert bench.play_out() and gaps(new) == {(GapKind.NEW_COMPUTER, 1)}


def test_a_guest_removed_in_play_is_replaced_by_a_bot_even_after_a_resume():
    bench = Bench().start().play_to(10)
    bench.host.stage.remove(1)
    bench.pump()
    assert bench.visitors[0].guest.ending.trouble is Trouble.REMOVED
    bench.resume()
    bench.reconnect()
    assert bench.host.stage.state().mine == (0,)
    assert bench.play_out() and (GapKind.STAND_IN, 1) in gaps(bench.visitors[1])


def test_a_save_from_another_computer_can_be_finished_hot_seat_and_the_audit_says_so(version):
    bench = Bench().start().play_to(10)
    bench.resume(computer=b"another")
    for seat in (1, 2):
        bench.host.game.reseating.take(seat)
    bench.pump()
    assert bench.host.stage.state().mine == (0, 1, 2)
    found = {gap.kind for gap in bench.play_out().host.stage.state().verdict.gaps}
    assert found == ({GapKind.NEW_HOST, GapKind.HOT_SEAT} if version == 1 else {GapKind.HOT_SEAT})


def test_a_resumed_finished_game_serves_the_end_to_whoever_missed_it():
    bench = Bench(options=replace(SHORT, away="bot")).start().play_to(10)
    bench.cut(bench.visitors[0])
    bench.play_out().resume()
    bench.reconnect()
    assert isinstance(bench.visitors[0].state, Finished)
    assert bench.host.stage.state().settled


def test_a_flooding_guest_is_cut_off_and_the_others_play_on():
    bench = Bench(options=replace(SHORT, away="bot")).start()
    flooder = bench.visitors[0]
    flooder.guest.outbox += [Say("again")] * 1000
    bench.pump()
    assert flooder.guest.ending.trouble is Trouble.FLOOD
    assert len(bench.visitors[1].state.chat) == 10
    assert bench.play_out().visitors[1].state.verdict.audit == "gaps"


def test_a_guest_that_keeps_withholding_its_share_is_asked_ever_less():
    bench = Bench(options=replace(SHORT, rules=replace(SHORT.rules, cars=20)))
    bench.visitors[0].outgoing = lambda message: None if isinstance(message, Contribute) else message
    ledger = bench.start().play_out().host.game.match.ledger
    assert 0 < sum(gap.kind is GapKind.SHARE_MISSING for gap in ledger.gaps) <= 5 < ledger.rounds / 8


@pytest.mark.sweep(every=10)
@pytest.mark.parametrize("seed", range(20))
def test_no_fault_costs_a_move_or_fails_an_audit(seed):
    assert faulty_game(seed)["moves"] > 0


def test_a_draw_does_not_wait_for_a_guest_who_came_too_late_to_help_with_it():
    bench = at_turn_of(Bench().start(), 0)
    blue, green = bench.visitors
    bench.cut(green)
    for next_to_go in (blue, None):
        bench.host.game.play(0, DrawBlind(), bench.game.moves)
        bench.pump()
        bench.wait(SHARE_WAIT)
        if next_to_go:
            bench.cut(next_to_go)
    assert bench.match.dealer.held_up_by == (1,)
    bench.connect(green)
    bench.pump()
    bench.wait(SHARE_WAIT)
    assert not bench.game.needs_chance
