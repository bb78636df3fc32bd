"""The drafts that lie beside a save while it is in use, and after a crash."""

import os
import shutil

import pytest

from tests.play.sessions import PATIENCE, past_move
from ttr_qt.storage.games import recent_games, remove_game
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.saves import read_save, store


@pytest.fixture
def steps(sessions, tmp_path):
    """One game's saves after 2, 3 and 4 moves."""
    host, saves = sessions.host("person,person").start(), []
    for moves in (2, 3, 4):
        host.play_until(past_move(moves)).session.save_copy(tmp_path / "copy.ttr").result(PATIENCE)
        saves.append(read_save(tmp_path / "copy.ttr"))
    host.session.close()
    remove_game(*recent_games())
    return saves


@pytest.fixture
def held(steps, tmp_path):
    """With the first of those saved, and a draft ready."""
    file = HeldFile(tmp_path / "held" / "[game].ttr")
    store(file, steps[0])
    file.drafts.prepare()
    yield file
    file.release()


@pytest.fixture
def cut_short(held, steps, home):
    """A save of the first, with the second in a draft whose rename was lost."""
    (draft,), path = drafts_of(held.path), home / "saves" / held.path.name
    shutil.copy(held.path, path)
    store(held, steps[1])
    shutil.copy(held.path, path.parent / draft.name)
    return path


def drafts_of(path):
    return list(path.parent.glob(".*.draft"))


def test_a_game_is_listed_and_resumed_from_its_draft_and_then_stands_alone(sessions, cut_short):
    assert [game.moves for game in recent_games()] == [3]
    host = sessions.resume(cut_short)
    assert host.view.moves == 3
    host.session.retry_save().result(PATIENCE)
    host.session.close()
    assert not drafts_of(cut_short)
    assert read_save(cut_short).summary.moves == 3


def test_a_draft_is_not_taken_for_the_sequel_to_another_file_of_that_name(cut_short, held, steps):
    store(held, steps[2])
    shutil.copy(held.path, cut_short)
    assert read_save(cut_short) == steps[2]


def test_removing_a_game_removes_the_secrets_in_its_draft(cut_short):
    remove_game(*recent_games())
    assert not list(cut_short.parent.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody remove an open file")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_draft_that_another_program_removes_or_replaces_costs_no_save(held, steps, replaced):
    (draft,) = drafts_of(held.path)
    draft.unlink()
    if replaced:
        draft.touch()
    store(held, steps[1])
    assert (read_save(held.path), drafts_of(held.path)) == (steps[1], [])
