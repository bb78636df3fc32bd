import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.bots.tables import HERE, europe, opening
from ttr_qt import bots, engine
from ttr_qt.cli import main
from ttr_qt.engine import STANDARD
from ttr_qt.play.simulate import Contest, simulate
from ttr_qt.play.standings import mean_interval, rate_interval, standings
from ttr_qt.record.audit import audit
from ttr_qt.record.verdict import Audit
from ttr_qt.storage.saves import read_save

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = DOCS / "reference" / "bots.md"


@pytest.fixture
def run(capsys):
    def run(words, *more, status=0):
        assert main(["simulate", *words.split(), *map(str, more)]) == status
        return capsys.readouterr()

    return run


def results(output):
    report = json.loads(output.out)
    return report["decisions"], [(bot["win_rate"], bot["mean_score"]) for bot in report["bots"]]


def test_the_json_lists_the_bots_in_the_order_given(run):
    report = json.loads(run("--bots random,easy --games 4 --seed 1 --json").out)
    assert (report["games"], report["seed"], report["capped"]) == (4, 1, [])
    assert report["decisions"] > 400
    assert [(bot["bot"], bot["win_rate"]) for bot in report["bots"]] == [("random", 0), ("easy", 1)]
    assert all(0 < bot["slowest_decision"] < report["seconds"] for bot in report["bots"])


def test_the_table_shows_intervals_and_the_seed(run):
    output = run("--bots easy,random --games 4 --seed 7 --map aegean --rules rulebook").out
    assert "seed 7" in output
    assert "100.0% (51.0 to 100.0)" in output


def test_a_seed_gives_the_same_games_whatever_the_jobs_and_saving(run, tmp_path):
    words = "--bots normal,easy,random --games 3 --map aegean --json --seed"
    alone = results(run(words, 3))
    assert results(run(words, 3, "--jobs", 2, "--save-dir", tmp_path / "games")) == alone
    assert results(run(words, 4)) != alone


def test_saved_games_verify_and_are_the_games_played(tmp_path):
    contest = Contest(europe(), STANDARD, ("easy", "random"), seed=1, save_dir=tmp_path)
    for outcome in simulate(contest, games=2):
        verdict = audit(read_save(tmp_path / f"game-1-000{outcome.number + 1}.ttr").record)
        assert (verdict.audit, verdict.result) == (Audit.VERIFIED, outcome.result)


def test_saving_never_replaces_another_kind_of_file(tmp_path, capsys):
    (precious := tmp_path / "game-1-0001.ttr").write_text("notes")
    assert main(["simulate", "--bots=random,random", "--games=1", "--seed=1", f"--save-dir={tmp_path}"])
    assert precious.name in capsys.readouterr().err
    assert precious.read_text() == "notes"


def test_seats_rotate():
    outcomes = simulate(Contest(europe(), STANDARD, ("random",) * 3, seed=1), games=3)
    assert [outcome.seats for outcome in outcomes] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]


def test_a_capped_game_is_nobodys_win():
    contest = Contest(europe(), STANDARD, ("random", "random"), seed=1, max_moves=10)
    outcomes = list(simulate(contest, games=2))
    assert [outcome.result for outcome in outcomes] == [None, None]
    assert [(each.win_rate, each.mean_score) for each in standings(contest.bots, outcomes)] == [(0, None)] * 2


def test_capped_games_are_reported(run, monkeypatch):
    monkeypatch.setattr("ttr_qt.cli.simulate.Contest", lambda *terms: Contest(*terms, max_moves=10))
    assert "unfinished after 10 moves: 1, 2" in run("--bots random,random --games 2").err


@pytest.mark.parametrize("bot", ["Raises", "Exits", "Cheats", "Babbles", "Mistypes"])
def test_a_faulty_bot_is_named_and_its_games_finish(run, bot):
    output = run(f"--bots {HERE}{bot},random --games 1 --map aegean --seed 1 --json", status=1)
    assert f"The bot {HERE}{bot} " in output.err
    report = json.loads(output.out)
    assert report["capped"] == []
    assert [bool(each["faults"]) for each in report["bots"]] == [True, False]


def test_a_bot_that_ends_its_process_is_a_failure_not_a_hang(run):
    assert "ended abruptly" in run(f"--bots {HERE}Dies,random --games 2 --jobs 2", status=1).err


def test_what_a_bot_prints_stays_out_of_the_json(run):
    output = run(f"--bots {HERE}Chatters,easy --games 1 --map aegean --json")
    assert json.loads(output.out)["games"] == 1
    assert "thinking aloud" in output.err


@pytest.mark.parametrize(
    ("words", "cause"),
    [("easy", "2 to 5 bots, not 1"), ("easy,expert", "no bot 'expert'"), ("easy,easy --map mars", "mars")],
)
def test_bad_usage_names_the_cause(run, words, cause):
    assert cause in run(f"--bots {words}", status=2).err


def test_the_intervals_match_published_values():
    assert rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert mean_interval([1, 3]) == pytest.approx((0.04, 3.96), abs=1e-3)


def test_the_example_bot_runs_as_the_manual_says():
    (command,) = re.findall(r"ttr-qt (simulate --bots example_bot\S+)", MANUAL.read_text("utf-8"))
    words = [sys.executable, "-B", "-P", "-m", "ttr_qt", *command.split(), "--games=2", "--jobs=2", "--json"]
    example = json.loads(subprocess.run(words, cwd=DOCS, capture_output=True, check=True).stdout)["bots"][0]
    assert (example["bot"], example["faults"]) == ("example_bot:Collector", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
def test_ctrl_c_while_the_workers_start_prints_no_traceback():
    def a_worker_is_loading():
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            if "msgspec" in Path(f"/proc/{child}/maps").read_text():
                return b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()
        return False

    words = [sys.executable, "-m", "ttr_qt", "simulate", "--bots=hard,hard", "--games=9999", "--jobs=2"]
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(words, stderr=subprocess.PIPE, text=True, process_group=0)
    signal.signal(signal.SIGINT, before)
    with process:
        while not a_worker_is_loading():
            assert process.poll() is None
            time.sleep(0.002)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_every_name_that_the_manual_offers_exists():
    manual = MANUAL.read_text("utf-8").split("### What is offered")[1].split("###")[0]
    imports, of_view, of_events = (
        [[re.findall(r"`([\w.]+)`", cell) for cell in row.split("|")[1:]] for row in table.splitlines()[2:]]
        for table in manual.split("\n\n")
        if table.startswith("|")
    )
    for (module,), names, *_ in imports:
        assert set(names) <= set({"ttr_qt.bots": bots, "ttr_qt.engine": engine}[module].__all__)
    for names, *_ in of_view:
        for name in names:
            part = opening()[0]
            for word in name.split("."):
                part = getattr(part, word)
    for kinds, fields, *_ in of_events:
        for kind in kinds:
            assert set(fields) - {"None"} <= set(getattr(engine.events, kind).__struct_fields__)
