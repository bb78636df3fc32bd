import asyncio
import multiprocessing
import operator
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.bots.tables import HERE, decisions, opening
from ttr_qt.bots import hint, make_bot
from ttr_qt.engine import legal_moves
from ttr_qt.engine.plan import Jottings
from ttr_qt.play.thinker import Thinker, _Seats
from ttr_qt.storage.maps import load_map
from ttr_qt.system.workers import hear_from


@pytest.fixture
def thinker():
    with closing(Thinker(seed=1)) as thinker:
        yield thinker


def choose(thinker, bot):
    view, history = opening()
    decision = asyncio.run(thinker.choose(bot, view, history))
    assert decision.move in legal_moves(view)
    return decision


def test_a_faulty_bot_is_named_and_gets_a_legal_move(thinker):
    for bot, offence in {
        "Raises": "raised ZeroDivisionError: oh dear",
        "Exits": "raised SystemExit: 3",
        "Cheats": "proposed the illegal move 'pass'",
        "Babbles": "'draw' is not a move",
        "Mistypes": "slot must be int",
        "CannotStart": "no weights file",
        "Dies": "lost the process",
    }.items():
        fault = choose(thinker, HERE + bot).fault
        assert HERE + bot in fault
        assert offence in fault
    assert choose(thinker, "normal").fault is None


def test_a_bot_is_made_anew_when_the_history_that_it_was_told_is_taken_back(monkeypatch):
    made, seats, (view, history) = [], _Seats(1), opening()
    monkeypatch.setattr("ttr_qt.bots.make_bot", lambda *given: made.append(given) or make_bot(*given))
    for told, bots in (history[:-1], 1), (history, 1), (history[:-1], 2):
        seats.decide("easy", view, told)
        assert len(made) == bots


def test_a_stuck_bot_is_given_up_on():
    with closing(Thinker(seed=1, patience=0.2)) as thinker:
        assert "gave no move in 0.2 seconds" in choose(thinker, HERE + "Hangs").fault


def test_a_killed_worker_is_replaced_and_a_closed_one_is_gone(thinker):
    others = set(multiprocessing.active_children())
    choose(thinker, "normal")
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    worker.join()
    assert choose(thinker, "normal").fault is None
    assert asyncio.run(thinker.hint(*opening(), Jottings())) == hint(*opening())
    thinker.close()
    assert set(multiprocessing.active_children()) <= others


def test_the_event_loop_runs_while_a_bot_thinks_and_closing_ends_the_wait(thinker):
    async def wait_then_close():
        thinking = asyncio.ensure_future(thinker.choose(HERE + "Hangs", *opening()))
        await asyncio.sleep(0.05)
        assert not thinking.done()
        thinker.close()
        return await thinking

    assert "was stopped" in asyncio.run(wait_then_close()).fault


def test_the_same_seed_gives_the_same_moves():
    async def moves():
        with closing(Thinker(seed=5)) as thinker:
            game = decisions(load_map("aegean").board, ["easy", "easy"])
            return [await thinker.choose("normal", view, history) for _, view, history in game]

    first = asyncio.run(moves())
    assert first == asyncio.run(moves())
    assert not any(decision.fault for decision in first)


def test_a_busy_worker_ends_when_its_parent_is_killed():
    program = (
        "import asyncio; from tests.bots.tables import HERE, opening;"
        "from ttr_qt.play.thinker import Thinker;"
        "asyncio.run(Thinker().choose(HERE + 'Hangs', *opening()))"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", program], cwd=root, stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline().strip() == b"hanging"
        parent.kill()
        # The pipe closes only when every process that inherited it has ended.
        parent.communicate(timeout=60)


def test_a_child_that_dies_is_noticed_though_its_pipe_stays_whole():
    """As on Windows, where the parent holds the child's end until the child has taken it."""
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    child = context.Process(target=int)
    child.start()
    child.kill()
    with pipe, far_end, pytest.raises(EOFError):
        hear_from(child, pipe, 60)
    child.join()


def test_nothing_is_written_to_a_worker_that_ends_as_it_starts(thinker, monkeypatch):
    written = []
    monkeypatch.setattr("ttr_qt.play.thinker._serve", operator.is_)
    monkeypatch.setattr(type(multiprocessing.Pipe()[0]), "send", lambda _, message: written.append(message))
    assert "lost the process" in choose(thinker, "hard").fault
    assert not written
