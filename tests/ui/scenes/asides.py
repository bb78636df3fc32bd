"""The statistics, the list of games and the lobby's rarer states, which no evening passes through."""

import time
from dataclasses import replace
from datetime import datetime

from PySide6.QtWidgets import QComboBox

from tests.stats.games import add_cardboard, game, keep
from tests.ui import driving as d
from tests.ui.scenes.window import of_seat
from ttr_qt.bots.cast import LADDER
from ttr_qt.system.advice import UNVISITED_WINDOWS
from ttr_qt.ui.home.game_stub import GameStub
from ttr_qt.ui.kit.language import map_words, tr
from ttr_qt.ui.lobby.obstacle import explain_obstacle
from ttr_qt.ui.words import level_name


def scenes():
    window = d.open_window("Ann")
    for screens in (_statistics, _games, _lobby):
        yield from screens(window)
    d.shut(window)


def _sheets(window, **buttons):
    for name, button in buttons.items():
        d.click(window, button)
        yield name.replace("_", "-"), window
        d.sheet(window).dismiss()


def _statistics(window):
    def open_them():
        d.click(window, "Statistics")
        d.until(lambda: d.showing(window) == "StatsScreen" and window.current.stats)

    open_them()
    yield "stats-empty", window
    d.go_home(window)
    keep(game("Ann", "Barnaby:easy"), "torn").write_bytes(b"TTRQT")
    # The first screen shows the latest three.
    for seed, name in enumerate(("Friday", "Saturday", "Sunday")):
        keep(game("Ann", "Barnaby:easy", seed=seed), name, written=time.time() + 1)
    for day in range(1, 13):
        add_cardboard(datetime(2026, 9, day), {"Ann": 100 + day, "Bo": 106, "Bartholomew": 104})
    open_them()
    yield "stats", window
    yield from _sheets(
        window,
        stats_merge="Merge names…",
        stats_results="Cardboard results…",
        stats_add="Add a cardboard result…",
    )
    d.go_home(window)


def _games(window):
    # The games are listed once the first screen has been painted.
    window.setUpdatesEnabled(True)
    d.go_home(window)
    d.find(window, "All games…")
    stubs = d.shown(window, GameStub)
    over = replace(stubs[0].game, winners=(1,))
    begun = replace(over, finished=False)
    for name, games in (
        ("games-over", (replace(over, hosting=True), over, replace(over, winners=()))),
        ("games-begun", (begun, replace(begun, guest=True), replace(begun, guest=True, seat_moved=True))),
    ):
        for stub, listed in zip(stubs, games, strict=True):
            stub.game = listed
            stub.update()
        yield name, window
    d.click(window, "All games…")
    for name, button in ("games-name", "Name…"), ("games-remove", "Remove…"):
        d.click(window, button)
        yield name, window
        d.click(window, "Cancel")
    d.click(window, "Close")


def _lobby(window):
    def choose(name, title):
        box = d.find(window, name, QComboBox)
        d.until(lambda: box.isEnabled() and box.findText(map_words(title)) >= 0)
        d.choose(window, name, title)

    d.host_a_table(window)
    for seats, button in enumerate(("+ Person here", "+ Bot"), 3):
        d.click(window, button)
        d.until(lambda seats=seats: len(d.state(window).room.places) == seats)
    choose("Tickets", "Mega Europe")
    d.until(lambda: d.state(window).room.options.rules.ticket_set == "mega")
    yield "lobby-mega", window
    yield from _sheets(window, lobby_deal="Deal and bonuses…")
    choose("Map", "USA")
    d.until(lambda: d.state(window).map.title == "USA")
    for each in LADDER:
        d.choose(window, of_seat(4, "played by"), f"{each.name} · {level_name(each.level)}")
        d.until(lambda each=each: d.state(window).room.places[3].bot == each.level)
        yield f"lobby-{each.level}", window
    d.click(window, "Open table: no code")
    d.until(lambda: tr("Open table") in d.words(window))
    yield "lobby-open", window
    explain_obstacle(window.table.current, UNVISITED_WINDOWS, 40123)
    yield "lobby-obstacle", window
