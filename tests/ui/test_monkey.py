"""A short run of the monkey on every screen, and proof that it notices what it is there to notice."""

import asyncio
import socket
import threading

import pytest
from PySide6.QtWidgets import QMenu

from tests.ui.monkey import cage
from tests.ui.monkey_starts import STARTS, let_loose
from ttr_qt.storage.logs import log_error
from ttr_qt.ui.kit import Sheet

STEPS = 30


@pytest.mark.sweep(every=12)
@pytest.mark.parametrize("start", STARTS, ids=lambda start: start.__name__)
def test_nothing_breaks_and_there_is_a_way_out(start, tmp_path):
    assert len(let_loose(start, 1, STEPS, tmp_path)) > STEPS / 2


def trap(spring, *, closes=True):
    def start(another, folder):
        window = another("Host")
        sheet = Sheet(window, "Trap", insistent=True)
        sheet.add_button("Spring", spring, closes=closes)
        sheet.open()
        return [window]

    return start


def fail():
    raise KeyError("sprung")


def fail_in_a_thread():
    (thread := threading.Thread(target=fail)).start()
    thread.join()


@pytest.mark.parametrize("spring", [fail, fail_in_a_thread, lambda: log_error(KeyError("sprung"))])
def test_it_notices_an_error(spring, tmp_path):
    with pytest.raises(AssertionError, match="KeyError: 'sprung'"):
        let_loose(trap(spring), 1, 0, tmp_path)


def test_it_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.ui.monkey._MOST_TRIES", 6)
    with pytest.raises(AssertionError, match=r"No way out of .*Trap"):
        let_loose(trap(None, closes=False), 1, 0, tmp_path)


def test_a_menu_that_blocks_does_not_hold_it(tmp_path):
    menu = QMenu()
    menu.addAction("Wait")
    assert "out by Spring" in let_loose(trap(menu.exec), 1, 0, tmp_path)


def test_it_can_call_only_what_was_opened_in_its_cage():
    async def call(server):
        _, writer = await asyncio.open_connection(*server.getsockname())
        writer.close()
        await writer.wait_closed()

    with socket.create_server(("127.0.0.1", 0)) as outside, cage():
        with socket.create_server(("127.0.0.1", 0)) as inside:
            asyncio.run(call(inside))
        with pytest.raises(ConnectionRefusedError):
            asyncio.run(call(outside))
