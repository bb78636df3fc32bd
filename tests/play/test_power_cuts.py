"""A power cut at every instant of a real game between two sessions."""

import contextlib
import functools
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.play.power_cuts import FolderSynced, Named, Recorder, Synced, Told, Written, what_could_be_left
from tests.play.sessions import PATIENCE, Watched, past_move
from tests.table.bench import Bench
from ttr_qt.engine import DrawBlind, DrawTickets, KeepTickets, Phase
from ttr_qt.errors import BadInput
from ttr_qt.record.journal import JOURNAL_FILE
from ttr_qt.record.save import SAVE_FILE
from ttr_qt.storage import drafts, files
from ttr_qt.storage.journals import read_journal
from ttr_qt.storage.saves import read_save
from ttr_qt.table import messages as m
from ttr_qt.table.state import Playing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="files are followed through /proc")


class Table:
    """A host and a guest, recorded from the lobby on. The host is to move."""

    def __init__(self, sessions, recorder, saves, seats):
        self.recorder, self.log, self.saves, self.seats = recorder, recorder.log, saves, seats
        self.host = sessions.host("person,remote", save_path=saves / "game.ttr")
        self.guest = sessions.join(self.host)
        self.host.start()
        for player in (self.host, self.guest):
            player.reach(Playing).until(lambda state: state.to_move)
            self.play(player, KeepTickets(self.view(player).offer))

    def view(self, player):
        return player.state.perspectives[player.state.mine[0]].view

    def begin(self, player, move):
        view = self.view(player)
        player.session.play(view.seat, move, view.moves).result(PATIENCE)
        return view.moves + 1

    def play(self, player, move):
        self.see(self.begin(player, move))

    def see(self, number):
        for each in (self.host, self.guest):
            each.until(past_move(number)).until(
                lambda _, each=each: self.view(each).phase is not Phase.CHANCE
            )

    def play_a_round_and_leave(self):
        self.play(self.host, DrawTickets())
        self.play(self.host, KeepTickets(self.view(self.host).offer))
        self.play(self.guest, DrawBlind())
        self.guest.session.close()
        self.host.session.close()


@pytest.fixture
def lay_table(sessions, home, tmp_path, monkeypatch):
    folders = (tmp_path / "host").resolve(), (home / "seats").resolve()
    with contextlib.ExitStack() as cleanup:
        recorder, hear = Recorder(folders, monkeypatch, cleanup), Watched._hear
        cleanup.callback(recorder.folder_gate.set)
        monkeypatch.setattr(Watched, "_hear", lambda self, item: (recorder.tell(item), hear(self, item)))
        yield lambda: Table(sessions, recorder, *folders)


@functools.cache
def opened(left, suffix, read):
    """What the game reads from these files after a restart, if it finds its own."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in left:
            (Path(folder) / name).write_bytes(content)
        return next(map(read, Path(folder).glob(f"*{suffix}")), None)


def check_save(save, told):
    entries = save.record.entries if save else ()
    for each in told:
        if isinstance(each, m.Update):
            assert entries[each.start :][: len(each.entries)] == each.entries, "what was sent is lost"
        elif isinstance(each, Playing):
            (seat,) = each.mine
            assert save and save.summary.moves >= each.perspectives[seat].view.moves, "what was shown is lost"


def check_journal(journal, told):
    for each in told:
        if isinstance(each, m.Enter):
            assert journal, "the seat's key is lost"
        elif isinstance(each, m.Pledge):
            assert journal.game, "the key to the shares is lost"
        elif isinstance(each, m.Contribute):
            assert each.announcement in journal.game.spent, "a share that was sent is not bound"


def survivors(table):
    """Checks every instant. Gives each pair of save and journal that a power cut at both could leave."""
    log, pairs = table.log, set()
    for end in range(len(log) + 1):
        told = [event.what for event in log[:end] if isinstance(event, Told)]
        saves = [opened(left, ".ttr", read_save) for left in what_could_be_left(log[:end], table.saves)]
        journals = [
            opened(left, ".seat", read_journal) for left in what_could_be_left(log[:end], table.seats)
        ]
        for save in saves:
            check_save(save, told)
        for journal in journals:
            check_journal(journal, told)
        pairs |= {(save, JOURNAL_FILE.wrap(journal)) for save in saves if save for journal in journals}
    return pairs


@pytest.mark.long
def test_a_power_cut_at_any_instant_loses_nothing_that_was_told_and_the_game_ends_verified(lay_table):
    (table := lay_table()).play_a_round_and_leave()
    pairs, history = survivors(table), read_save(table.saves / "game.ttr").record.entries
    assert {save.summary.moves for save, _ in pairs} == {0, 1, 2, 3, 4, 5}
    for save, journal in pairs:
        assert save.record.entries == history[: len(save.record.entries)]
        bench = Bench("person,remote")
        (visitor,) = bench.visitors
        bench.resume(SAVE_FILE.wrap(save), save.hosting.computer)
        visitor.disk = journal
        visitor.restart()
        bench.reconnect()
        bench.play_out()
        assert visitor.state.verdict.audit == "verified"


def test_the_save_alone_has_all_that_was_told_and_after_a_power_cut_lacks_one_write_at_most(lay_table):
    (table := lay_table()).play_a_round_and_leave()
    contents, versions, told = {}, [], []
    for end, event in enumerate(table.log, 1):
        match event:
            case Written(file, content):
                contents[file] = content
            case Named(file=file, new="game.ttr"):
                versions.append(contents[file])
            case Told(what):
                told.append(what)
        check_save(SAVE_FILE.unwrap(versions[-1], "a copy") if versions else None, told)
        for left in what_could_be_left(table.log[:end], table.saves):
            assert dict(left).get("game.ttr") in [None, *versions][-2:]
    # Once the game has been left, the file needs no draft.
    assert {dict(left)["game.ttr"] for left in what_could_be_left(table.log, table.saves)} == {versions[-1]}
    assert [path.name for path in table.saves.iterdir()] == ["game.ttr"]


def test_neither_an_announcement_nor_a_share_waits_for_a_folder(lay_table):
    table = lay_table()

    def since(start):
        events = (event.what if isinstance(event, Told) else event for event in table.log[start:])
        return [type(each) for each in events if isinstance(each, Synced | m.Update | m.Contribute)]

    def wait_for(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def at_rest(path):
        """Whether its folder has been synced since it was written."""
        content, log = path.read_bytes(), list(table.log)
        last = max(
            n for n, event in enumerate(log) if isinstance(event, Written) and event.content == content
        )
        return FolderSynced(path.parent) in [each for each in log[last:] if isinstance(each, FolderSynced)]

    (journal,) = table.seats.glob("*.seat")
    wait_for(lambda: JOURNAL_FILE.unwrap(journal.read_bytes(), "").game.summary.moves == 2)
    wait_for(lambda: at_rest(table.saves / "game.ttr") and at_rest(journal))
    start = len(table.log)
    table.recorder.folder_gate.clear()
    number = table.begin(table.host, DrawBlind())
    wait_for(lambda: m.Contribute in since(start))
    table.recorder.folder_gate.set()
    table.see(number)
    assert since(start)[:6] == [Synced, m.Update, Synced, m.Contribute, Synced, m.Update]


@pytest.mark.parametrize(
    ("module", "left_out"), [(drafts, "flush"), (drafts, "flush_folder"), (files, "flush")]
)
def test_the_check_fails_if_one_more_sync_is_cut(lay_table, monkeypatch, module, left_out):
    monkeypatch.setattr(module, left_out, lambda _: None)
    table = lay_table()
    with pytest.raises((AssertionError, BadInput), match=r"is lost|is not bound|is empty"):
        survivors(table)
