"""Turns that are taken back, at a table in memory."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from tests.fair.tables import without_coast
from tests.record.games import saved
from tests.record.test_specification import check_against_the_second_verifier
from tests.table.bench import SHORT, Bench
from ttr_qt.bots import make_bot
from ttr_qt.cli import main
from ttr_qt.engine import DrawBlind, DrawTickets, KeepTickets, Phase, Rules
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import TakeBack
from ttr_qt.record.export import export
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.verdict import Audit
from ttr_qt.table.troubles import Refused


def table(seats="person,easy", **more):
    return Bench(seats, game_map=without_coast("europe"), **more).start()


def to_turn(bench, seat=0, past=0):
    def reached():
        return (bench.game.phase, bench.game.turn) == (Phase.TURN, seat) and bench.game.moves >= past

    return bench.play_until(reached)


def play(bench, move):
    bench.host.game.play(bench.game.turn, move, bench.game.moves)
    bench.pump()


def take_back(bench):
    bench.host.game.take_back()
    bench.pump()


def refusal(bench):
    before = bench.disk
    with pytest.raises(Refused) as refused:
        take_back(bench)
    bench.pump()
    assert bench.disk == before
    return str(refused.value)


def shown(bench):
    return bench.host.game.state().perspectives


@pytest.mark.parametrize(
    ("seed", "seats"), [(0, "person,easy"), (1, "easy,person,person"), (2, "person,person")]
)
def test_random_take_backs_return_to_what_was_shown_and_the_file_resumes_and_verifies(seed, seats):
    bench, rng = table(seats, seed=seed, options=replace(SHORT, rules=Rules(cars=14))), Random(seed)
    bench.bot = make_bot("random", rng)
    turns, phases, count = [], set(), 0
    while not bench.game.result:
        phase, mover = bench.game.phase, bench.match.due() or None
        half_made = phase in (Phase.TUNNEL, Phase.TICKETS)
        if turns and count < 25 and rng.random() < (0.4 if half_made else 0.1):
            for _ in range(min(len(turns), rng.choice([1, 1, 1, 3]))):
                take_back(bench)
                count += 1
                assert shown(bench) == turns.pop()
            phases.add(phase)
            if rng.random() < 0.3:
                before = shown(bench)
                bench.resume()
                bench.pump()
                assert shown(bench) == before
            assert bench.host.game.state().practice.take_backs == count
        else:
            turns += [shown(bench)] if not mover and phase in (Phase.OPENING, Phase.TURN) else []
            assert bench.step()
    assert len(phases) >= 3
    verdict = audit(saved(bench).record)
    assert (verdict.audit, verdict.practice.take_backs) == (Audit.VERIFIED, count)
    replay = check_against_the_second_verifier(bench.disk)
    assert replay.steps[-1].views[None] == shown(bench)[None].view
    assert len(replay.steps) == bench.game.moves + 1


def test_it_goes_as_far_as_the_opening_choice_and_no_further():
    bench = table()
    offer = bench.game.view(0).offer
    assert refusal(bench) == "There is no turn to take back."
    to_turn(bench, past=5)
    while not bench.host.game.state().why_no_take_back:
        take_back(bench)
    assert bench.game.view(0).offer == offer
    assert refusal(bench) == "There is no turn to take back."


def test_the_same_move_again_deals_other_cards_and_the_history_does_not_grow():
    bench, hands, lengths = to_turn(table()), set(), set()
    for _ in range(12):
        play(bench, DrawBlind())
        hands.add(bench.game.view(0).hand)
        take_back(bench)
        lengths.add(bench.match.ledger.length)
    assert len(hands) > 4 and len(lengths) == 1


def test_tickets_are_fresh_even_when_only_returned_ones_are_left():
    def offers():
        seen = set()
        for _ in range(4):
            play(bench, DrawTickets())
            seen.add(frozenset(bench.game.view(bench.game.turn).offer))
            take_back(bench)
        return len(seen)

    bench = to_turn(table("person,person"))
    assert offers() == 4
    while bench.game.ticket_pile.pool:
        play(bench, DrawTickets())
        play(bench, KeepTickets(bench.game.view(bench.game.turn).offer[:1]))
    assert offers() == 4
    play(bench, DrawTickets())
    check_against_the_second_verifier(bench.play_out().disk)


def test_a_turn_that_the_timer_made_is_taken_back_and_its_time_begins_again():
    bench = to_turn(table(options=replace(SHORT, turn_seconds=30)))
    before = shown(bench)
    bench.wait(31)
    assert bench.match.due()[0].by == "timer" and bench.step() and bench.match.ledger.gaps
    take_back(bench)
    state = bench.host.game.state()
    assert (state.perspectives, state.gaps, state.room.seconds_left) == (before, (), 30)
    assert not bench.match.due()


def test_a_minded_seats_turns_go_with_the_bots_and_a_latecomer_keeps_their_seat():
    bench = to_turn(table("person,easy,person"))
    before = bench.game.view(0)
    bench.match.let_bot_mind(2, on=True)
    play(bench, DrawBlind())
    to_turn(bench, past=bench.game.moves + 1)
    bench.host.game.reseating.take(1, "Late")
    bench.match.let_bot_mind(0, on=True)
    bench.pump()
    bench.match.let_bot_mind(1, on=True)
    bench.pump()
    assert "A bot is playing for you" in refusal(bench)
    bench.match.let_bot_mind(0, on=False)
    take_back(bench)
    assert (bench.game.view(0), bench.match.names[1], bench.match.stand_ins) == (before, "Late", {1, 2})
    bench.resume()
    bench.pump()
    check_against_the_second_verifier(bench.play_out().disk)


def test_a_game_that_has_or_had_a_guest_refuses_and_so_does_its_history():
    bench = to_turn(table("person,remote"))
    assert "one computer" in refusal(bench)
    assert "one computer" in bench.visitors[0].state.why_no_take_back
    bench.host.game.reseating.take(1)
    bench.pump()
    assert bench.match.local_seats == (0, 1) and "one computer" in refusal(bench)
    with pytest.raises(Inconsistent, match="has had a guest"):
        bench.match.scribe.write(TakeBack(1, 1, bytes(32)))


def test_a_game_of_format_one_a_paused_one_and_a_finished_one_say_why_not():
    assert "older copy" in refusal(to_turn(table(version=1)))
    bench = to_turn(table())
    bench.host.game.pause(0, True)
    assert refusal(bench) == "The game is paused."
    bench.host.game.pause(0, False)
    assert refusal(bench.play_out()) == "The game is over."


@pytest.mark.parametrize(
    ("drawn", "marks", "fault"),
    [(1, [(1, 1)], "middle of a turn"), (0, [(1, 2), (1, 3)], "counted"), (0, [(2, 1)], "counted")],
)
def test_a_mark_that_no_host_would_write_is_inconsistent(drawn, marks, fault):
    bench = to_turn(table())
    for _ in range(drawn):
        play(bench, DrawBlind())
    with pytest.raises(Inconsistent, match=fault):
        for mark in marks:
            bench.match.scribe.write(TakeBack(*mark, bytes(32)))


def test_spectators_follow_whether_they_were_there_or_away_and_a_guest_may_still_join():
    bench = table("person,easy,easy")
    there, away = bench.join("There", spectator=True), bench.join("Away", spectator=True)
    to_turn(bench, past=12)
    bench.cut(away)
    for _ in range(2):
        take_back(bench)
        assert there.state.perspectives[None] == shown(bench)[None]
    bench.reconnect()
    assert away.state.perspectives[None] == shown(bench)[None] and away.state.practice.take_backs == 2
    assert not bench.match.ledger.gaps and not there.state.gaps
    bench.host.game.reseating.offer(1)
    guest = bench.join("Guest", claim=1)
    assert "one computer" in refusal(bench)
    bench.play_out()
    for each in there, away, guest:
        assert (each.state.verdict.audit, each.state.verdict.practice.take_backs) == (Audit.GAPS, 2)
    check_against_the_second_verifier(bench.disk)


def test_nothing_is_shown_of_a_take_back_until_it_is_on_disk():
    bench = to_turn(table(), past=5)
    before, bench.disk_full = shown(bench), True
    take_back(bench)
    assert (shown(bench), bench.host.game.state().practice.take_backs) == (before, 0)
    bench.disk_full = False
    bench.resume()
    bench.pump()
    assert (shown(bench), bench.host.game.state().practice.take_backs) == (before, 0)


def test_practice_shows_in_verify_and_the_export_and_is_left_out_of_the_series(tmp_path, capsys):
    bench = table().play_out()
    series, straight = bench.host.game.evening().series, export(saved(bench).record)
    assert (straight["practice"], straight["take_backs"], straight["taken_back_to"]) == (False, 0, [])
    bench.host.rematch()
    to_turn(bench.start(), past=5)
    take_back(bench)
    move = bench.game.moves
    assert bench.play_out().host.game.evening().series == series != ()

    (path := tmp_path / "practice.ttr").write_bytes(bench.disk)
    assert main(["verify", str(path)]) == 0
    assert "A practice game: 1 turn was taken back" in capsys.readouterr().out
    for command, more in ("verify", {}), ("export", {"taken_back_to": [move]}):
        assert main([command, str(path), "--json"]) == 0
        expected = {"audit": "verified", "practice": True, "take_backs": 1} | more
        assert json.loads(capsys.readouterr().out).items() >= expected.items()
