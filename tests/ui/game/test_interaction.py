"""The state machine by itself, under wishes and news in any order."""

import random
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.ui.game.staged import StagedTable
from ttr_qt.engine import DrawBlind, DrawFaceUp, Pass, Rules, legal_moves, refusal
from ttr_qt.table.evening import Evening
from ttr_qt.ui.game.interaction import (
    Cancel,
    CaughtUp,
    Choosing,
    HandOver,
    Interaction,
    InTunnel,
    LookAgain,
    MoveRefused,
    News,
    Offered,
    OpenHands,
    Play,
    Propose,
    Proposing,
    Send,
    Sent,
    TakeOver,
    TurnShown,
    Watching,
)
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Station


def any_wish(rng, table, view):
    legal = legal_moves(view) if view.my_move else [Pass()]
    kind = rng.choice(sorted({type(move) for move in legal}, key=str))
    move = rng.choice([move for move in legal if isinstance(move, kind)])
    route, city = rng.randrange(len(table.board.routes)), rng.randrange(len(table.board.cities))
    return rng.choice(
        [
            Play(move, view.display[move.slot] if isinstance(move, DrawFaceUp) else None),
            Play(DrawBlind()),
            Propose(rng.choice([Claim(), Claim(route), Station(), Station(city), MoreTickets()])),
            rng.choice([Cancel(), TakeOver(), TakeOver(), CaughtUp(), TurnShown()]),
        ]
    )


@pytest.mark.parametrize(
    ("mine", "opened"), [((0,), False), ((0, 2), False), ((0, 1, 2), False), ((0, 2), True)]
)
def test_whatever_happens_only_legal_moves_are_sent_one_at_a_time_and_no_secret_is_shown_unasked(
    mine, opened
):
    seen = set()
    for seed in range(3):
        table, rng = StagedTable(mine=mine, seed=seed, rules=Rules(cars=20)), random.Random(seed)
        interaction, on_its_way, took_over = Interaction(table.state), None, None
        interaction.hear(OpenHands(mine if opened else ()))
        hidden = len(mine) > 1 and not opened
        for _ in range(20_000):
            if table.game.result:
                break
            before = interaction.state
            if on_its_way and rng.random() < 0.1:
                happening, on_its_way = MoveRefused(), None
            elif rng.random() < 0.3:
                if on_its_way:
                    table.play(on_its_way.seat, on_its_way.move)
                elif table.game.waiting_for[0] not in mine or rng.random() < 0.05:
                    table.bot_move()
                paused = Evening(paused_by="Blue" if rng.random() < 0.1 else None)
                happening, on_its_way = News(replace(table.state, evening=paused)), None
            else:
                happening = any_wish(rng, table, interaction.view)
            if on_its_way and isinstance(happening, TurnShown):
                continue
            reply = interaction.hear(happening)
            state, view = interaction.state, interaction.view
            seen.add(type(state))
            if isinstance(before, HandOver) and isinstance(happening, TakeOver):
                took_over = before.seat
            assert view.seat in ((None, took_over) if hidden else mine)
            assert not isinstance(state, HandOver) or view.seat is None
            if isinstance(reply, Send):
                assert on_its_way is None and not interaction.barred
                assert refusal(table.game.view(reply.seat), reply.move) is None
                on_its_way = reply
            assert isinstance(state, Sent) == (on_its_way is not None)
            # Whoever the game waits for is asked.
            assert not (isinstance(state, Watching) and view.my_move and not interaction.barred)
        assert table.game.result
    expected = {Watching, Choosing, Proposing, Offered, InTunnel, Sent}
    assert seen == (expected | {HandOver} if hidden else expected)


def test_a_card_that_has_gone_is_not_taken_and_a_refused_answer_is_asked_again():
    table = StagedTable()
    interaction = Interaction(table.state)
    offered = interaction.state
    interaction.hear(Play(legal_moves(interaction.view)[0]))
    assert isinstance(interaction.state, Sent) and interaction.question == offered
    interaction.hear(MoveRefused())
    assert interaction.state == offered == Offered(interaction.view.offer)
    interaction.hear(News(table.run_to_turn().state))
    assert (interaction.hear(Play(DrawFaceUp(0), seen=None)), interaction.state) == (LookAgain(), Choosing())


def test_it_loads_without_qt():
    script = "import sys, ttr_qt.ui.game.interaction; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
