"""Files of format 2 open and finish. `tests/record/successions.py` made them."""

import contextlib
import shutil

from tests.fair.tables import BLUE, GREEN, HOST, gaps, table
from tests.lan.processes import Command
from tests.record.successions import SECOND_FIXTURES, YELLOW, take_over, visitor_with
from ttr_qt.atlas import parse_map
from ttr_qt.record.audit import audit
from ttr_qt.record.export import export
from ttr_qt.record.verdict import Audit, HostChange
from ttr_qt.storage.saves import read_save


def test_a_finished_game_with_a_change_of_host_keeps_its_verdict_and_its_players():
    record = read_save(SECOND_FIXTURES / "finished.ttr").record
    verdict = audit(record)
    assert (verdict.fingerprint, verdict.signed) == ("3920 0237 1376 4581", (HOST, BLUE, GREEN, YELLOW))
    assert (verdict.hosts, verdict.keyholders) == ((HostChange(21, (BLUE,)),), (HOST, BLUE, GREEN))
    assert gaps(verdict) == [
        ("stand-in", 0, 5, 10),
        ("away", 3, 0, 12),
        ("redrawn", None, 21, 21),
        ("away", 0, 21, 29),
        ("stand-in", 0, 24, 29),
    ]
    assert export(record)["players"][YELLOW] == {"name": "Latecomer", "color": "yellow", "bot": None}


def test_an_unfinished_game_resumes_with_its_journals_over_real_connections(tmp_path):
    with contextlib.ExitStack() as running:

        def run(who, *arguments):
            running.callback((command := Command([], tmp_path / who, *arguments)).kill)
            return command

        host = run("host", "host", "--resume", shutil.copy(SECOND_FIXTURES / "halfway.ttr", tmp_path))
        address, guests = f"127.0.0.1:{host.expect('listening')['port']}", []
        for who in "blue", "green":
            (seats := tmp_path / who / "seats").mkdir(parents=True)
            shutil.copy(SECOND_FIXTURES / f"{who}.seat", seats)
            guests.append(run(who, "join", address, "--bot", "easy"))
        assert [guest.expect("finished")["audit"] for guest in guests] == ["verified"] * 2
        assert host.moves()[0] == 21


def test_two_journals_and_the_map_finish_the_game_without_its_save():
    bench = table(seed=2)
    blue, green = bench.visitors = [
        visitor_with(bench, (SECOND_FIXTURES / f"{who}.seat").read_bytes()) for who in ("blue", "green")
    ]
    take_over(bench, blue, parse_map((SECOND_FIXTURES / "blue.map").read_bytes())).play_out()
    assert (green.state.verdict.audit, green.state.verdict.hosts) == (
        Audit.VERIFIED,
        (HostChange(20, (BLUE,)),),
    )
