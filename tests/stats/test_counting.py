"""Which files count, and in what order."""

import shutil
import sys

import pytest
from msgspec.structs import replace

from tests.record.games import FIXTURES, quiet_table, saved
from tests.record.test_playing_on import finish, go_on
from tests.record.test_taking_back import table, take_back, to_turn
from tests.stats.games import game, keep, won_by
from tests.succession.room import Room
from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.record.audit import audit
from ttr_qt.record.packing import pack
from ttr_qt.stats import examining, index
from ttr_qt.stats.careers import Who
from ttr_qt.stats.gathering import gather
from ttr_qt.storage.games import recent_games, remove_game
from ttr_qt.storage.saves import read_save, remember


@pytest.fixture
def audits(monkeypatch):
    """The records that have been audited."""
    seen = []
    monkeypatch.setattr(examining, "audit", lambda record: seen.append(record) or audit(record))
    return seen


def three_games():
    return [keep(game("Ada", "Bo", seed=seed), f"game-{seed}", 10**9 - seed) for seed in range(3)]


def scores(name="Ada"):
    return [game.finisher.score for game in gather().person(name).appearances]


@pytest.mark.parametrize("name", ["finished.ttr", "missed-end.ttr", "format-2/finished.ttr"])
def test_a_file_of_each_format_counts_as_its_audit_says(name):
    keep(record := read_save(FIXTURES / name).record, "old")
    stats, result = gather(), audit(record).result
    for number, (seat, score) in enumerate(zip(record.seats(), result.scores, strict=True)):
        career = stats.careers[Who(seat.name.casefold(), seat.bot is not None)]
        figures = career.games, career.wins, career.best_score, career.tickets
        assert figures == (1, number in result.winners, score.total, len(score.completed))


def test_the_hosts_file_and_each_guests_are_one_game():
    bench = quiet_table()
    for number, visitor in enumerate(bench.visitors):
        keep(visitor.guest.save().record, f"guest-{number}")
    assert gather().games == 1
    keep(saved(bench).record, "host")
    assert gather().games == 1


def test_of_two_endings_the_earlier_counts():
    first, second = game("Ada", "Bo"), game("Ada", "Bo", ending=1)
    totals = [audit(each).result.scores[0].total for each in (first, second)]
    assert first.setup == second.setup and totals[0] != totals[1]
    keep(first, "z", 1000), keep(second, "a", 2000)
    assert scores() == totals[:1]


def test_games_that_share_only_a_seed_are_two():
    keep(game("Ada", "Bo"), "one"), keep(game("Ada", "Cy"), "two")
    assert gather().person("Ada").games == 2


def test_unfinished_guided_and_given_up_games_do_not_count():
    keep(game("Ada", "Bo", moves=9), "unfinished")
    keep(game("Ada", f"Conductor:{CONDUCTOR}"), "guided")
    keep(game("Ada", "Bo"), "game-set-aside-1")
    stats = gather()
    assert (stats.games, stats.passed_over) == (0, ())


def test_a_practice_game_does_not_count_and_the_game_that_it_came_from_does():
    keep(finish(go_on(record := game("Ada", "Bo"), move=6)), "played-on")
    bench = to_turn(table(), past=4)
    take_back(bench)
    keep(saved(bench.play_out()).record, "taken-back")
    keep(record, "real")
    stats = gather()
    assert (stats.games, sorted(each.name for each in stats.people), stats.passed_over) == (
        1,
        ["Ada", "Bo"],
        (),
    )


def test_a_seat_counts_for_whoever_held_it_at_the_end():
    room = Room("Red,easy,Green").play_to(10)
    room["Red"].game.reseating.offer(1)
    sam = room.join("Sam", name="Sam", claim=1)
    room.wait(1)
    room.play_out()
    keep(sam.state.record, "game")
    careers = gather().careers
    assert set(careers) == {Who(name, False) for name in ("red", "sam", "green")}
    assert not any(each.levels_beaten for each in careers.values())


def test_a_game_that_was_saved_elsewhere_counts_until_it_is_removed_from_the_list(tmp_path):
    remember(keep(game("Ada", "Bo"), "game").rename(tmp_path / "mine.ttr"))
    assert gather().games == 1
    remove_game(*recent_games())
    assert gather().games == 0


def test_a_person_is_not_the_bot_of_that_name():
    keep(won_by(0, "Ada", "Rocket:easy"), "bot"), keep(won_by(1, "Ada", "Rocket"), "person")
    careers = gather().careers
    assert [(careers[Who("rocket", bot)].games, careers[Who("rocket", bot)].wins) for bot in (0, 1)] == [
        (1, 1),
        (1, 0),
    ]


def test_damaged_and_altered_files_are_named_each_time_and_hide_no_sound_copy():
    record = won_by(0, "Ada", "Bo")
    forged = replace(reveal := record.reveal(), tally=replace(reveal.tally, winners=(1,)))
    bad = [
        keep(replace(record, entries=(*record.entries[:-1], pack(forged))), "a-tally", 1),
        keep(replace(record, setup=record.setup.replace(b"Ada", b"Eve")), "b-name", 1),
        keep(replace(record, setup=b"\xc1"), "c-setup", 1),
        keep(replace(record, signature=bytes(64)), "d-signature", 1),
        keep(replace(record, entries=record.entries[:-1]), "e-ending", 1),
        keep(record, "f-cut", 1),
    ]
    bad[-1].write_bytes(bad[-1].read_bytes()[:-40])
    bad.append(bad[-1].with_stem("g-folder"))
    bad[-1].mkdir()
    keep(record, "sound")
    for stats in gather(), gather():
        assert [(each.name, each.games, each.wins) for each in stats.people] == [("Ada", 1, 1), ("Bo", 1, 0)]
        assert all(path.name in fault for path, fault in zip(bad, stats.passed_over, strict=True))


def test_the_index_spares_audits_and_notices_changed_and_removed_files(audits):
    paths = three_games()
    assert (gather().games, gather().games, len(audits)) == (3, 3, 3)
    paths[0].unlink()
    # Windows keeps no time of a change besides the one that a program can set.
    unchanged = None if sys.platform == "win32" else paths[1].stat().st_mtime
    keep(game("Ada", "Cy", seed=1), paths[1].stem, unchanged)
    shutil.copy(paths[2], paths[2].with_stem("copy"))
    assert {each.name: each.games for each in gather().people} == {"Ada": 2, "Bo": 1, "Cy": 1}
    assert len(audits) == 4


@pytest.mark.parametrize("mishap", ["deleted", "damaged", "unwritable", "another version"])
def test_nothing_depends_on_the_index(mishap, audits, monkeypatch):
    three_games()
    before, path = gather().careers, index.index_path()
    if mishap == "another version":
        monkeypatch.setattr(index, "VERSION", index.VERSION + 1)
    elif mishap == "damaged":
        path.write_bytes(path.read_bytes().replace(b"Ada", b"Eve"))
    else:
        shutil.rmtree(path.parent)
    if mishap == "unwritable":
        path.parent.write_text("A file is in the folder's way")
    assert (gather().careers, len(audits)) == (before, 6)


def test_a_reading_that_is_stopped_keeps_what_it_has_done(audits):
    def stop_at_two(done, total):
        assert total == 3
        if done == 2:
            raise KeyboardInterrupt

    three_games()
    with pytest.raises(KeyboardInterrupt):
        gather(stop_at_two)
    assert (len(audits), gather().games, len(audits)) == (2, 3, 3)


def test_files_with_no_date_in_their_names_go_by_their_times():
    paths = three_games()
    assert scores() == [audit(read_save(path).record).result.scores[0].total for path in reversed(paths)]


def test_the_ratings_outlast_a_copy_that_loses_the_files_times():
    def lay(times):
        for seed, written in enumerate(times):
            keep(game("Ada", "Bo", seed=seed), f"2026-03-0{seed + 1}-1930-{9 - seed}abcde", written)
            keep(game("Red:easy", "Blue:easy", seed=seed), f"game-7-000{seed}", written)
        keep(game("Ada", "Bo", seed=2), "a copy", times[0])
        index.index_path().unlink(missing_ok=True)
        return gather().careers

    assert lay([1000, 2000, 3000]) == lay([9000, 8000, 7000])
    assert [game.when.day for game in gather().person("Ada").appearances] == [1, 2, 3]
