"""New games that go on from a turn of a finished one."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from tests.record.games import FIXTURES, eventful_table, offline_game, saved
from tests.record.test_specification import check_against_the_second_verifier
from tests.record.test_taking_back import play, table, take_back, to_turn
from ttr_qt.bots import make_bot
from ttr_qt.cli import main
from ttr_qt.engine import DrawBlind, DrawTickets, KeepTickets, Phase
from ttr_qt.record.audit import audit
from ttr_qt.record.entries import Draw, Seat
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.playing_on import played_on, turn_start
from ttr_qt.record.replay import Replay
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.record.taking_back import taken_back
from ttr_qt.record.verdict import Audit, Practice
from ttr_qt.storage.saves import read_save


def go_on(record, move, seed=0, replay=None):
    replay = replay or Replay(record)
    seats = [Seat(f"New {n}", each.color, "easy" if n else None) for n, each in enumerate(replay.seats)]
    return played_on(record, replay.map, turn_start(replay, move), seats, Random(f"on {seed}").randbytes)


def step(scribe, move):
    scribe.move(scribe.game.waiting_for[0], move)
    if scribe.game.needs_chance:
        scribe.announce()
        scribe.draw()


def finish(scribe):
    bot = make_bot("easy", Random(0))
    while scribe.game.result is None:
        step(scribe, bot.choose(scribe.game.view(scribe.game.waiting_for[0]), ()))
    scribe.reveal()
    return scribe.record()


def sights(views):
    return {seat: view.sight for seat, view in views.items()}


def with_shuffled_tickets():
    bench = to_turn(table("person,person"))
    for more in 0, 3:
        while bench.game.ticket_pile.pool or (more := more - 1) >= 0:
            play(bench, DrawTickets())
            play(bench, KeepTickets(bench.game.view(bench.game.turn).offer[:1]))
        take_back(bench)
    return saved(bench.play_out()).record


@pytest.mark.parametrize(
    "finished",
    [
        offline_game,
        with_shuffled_tickets,
        lambda: saved(eventful_table(2)).record,
        lambda: read_save(FIXTURES / "missed-end.ttr").record,
    ],
    ids=["simulated", "taken back", "with guests and new hosts", "released"],
)
def test_every_seat_sees_what_it_saw_when_that_turn_began(finished):
    replay = Replay(record := finished())
    last = len(replay.steps) - 1
    for move in 0, 1, *Random(1).sample(range(last), 3), last:
        game = go_on(record, move, replay=replay).game
        then = replay.steps[game.moves].views
        assert sights({seat: game.view(seat) for seat in then}) == sights(then)
        assert game.phase in (Phase.OPENING, Phase.TURN) and 0 <= move - game.moves < len(replay.seats) + 2


def test_later_draws_are_new_even_after_going_back_further():
    def hand_after_draws(scribe):
        for _ in range(12):
            step(scribe, DrawBlind())
        return str(scribe.game.hands)

    record = offline_game()
    assert len({hand_after_draws(go_on(record, 30, seed)) for seed in range(3)}) == 3
    earlier = taken_back(go_on(record, 30), {0})
    assert earlier.game.moves < 30 and earlier.ledger.practice == Practice(1, played_on=True)
    assert audit(finish(earlier)).audit is Audit.VERIFIED


def test_it_verifies_as_practice_and_can_be_played_on_from_in_turn(tmp_path, capsys):
    record = finish(go_on(offline_game(), 100))
    assert record.is_practice() and not offline_game().is_practice()
    assert record.read_setup().game_id != offline_game().read_setup().game_id
    again = finish(go_on(record, 150, seed=1))
    assert [each.move for each in Replay(again).steps[:140]] == [x.move for x in Replay(record).steps[:140]]
    (path := tmp_path / "practice.ttr").write_bytes(SAVE_FILE.wrap(Save(again)))
    check_against_the_second_verifier(path.read_bytes())
    assert main(["verify", str(path)]) == 0
    assert "A practice game: it was played on" in capsys.readouterr().out
    for command in "verify", "export":
        assert main([command, str(path), "--json"]) == 0
        expected = {"audit": "verified", "practice": True, "played_on": True, "take_backs": 0}
        assert json.loads(capsys.readouterr().out).items() >= expected.items()


def test_a_host_cannot_choose_a_draw_once_one_was_fair_or_a_guest_has_sat():
    fair = go_on(offline_game(), 30)
    step(fair, DrawBlind())
    with_guest = go_on(offline_game(), 30)
    with_guest.write(replace(with_guest.bring_here(1, "Guest"), here=False))
    for scribe in fair, with_guest:
        scribe.move(scribe.game.turn, DrawBlind())
        scribe.announce()
        with pytest.raises(Inconsistent, match="The host chose a draw"):
            scribe.write(Draw((), share=scribe.secrets().share, seed=bytes(32)))
