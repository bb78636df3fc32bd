"""The screens on which the monkey is let loose. Each start opens its windows, and returns those to work."""

import shutil
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from unittest import mock

from PySide6.QtWidgets import QAbstractButton, QApplication, QSlider

from tests.ui import driving as d
from tests.ui.editor.making import Maker
from tests.ui.games import finished
from tests.ui.monkey import Monkey, cage, name_of, no_errors, on_first_screen, within_reach
from ttr_qt.record.save import Save
from ttr_qt.storage.home import bundled
from ttr_qt.storage.saves import write_save
from ttr_qt.ui.kit.errands import finish_errands
from ttr_qt.ui.languages import speak

_TURN = 5
SMALL_MAP = "aegean"
POSITION = '{"map": "usa", "players": [{"name": "A", "routes": [["boston", "new york"]]}, {"name": "B"}]}'


def _reach(window, button, screen):
    d.click(window, button)
    d.until(lambda: d.showing(window) == screen)
    return [window]


def first_screen(another, folder):
    return [another("Host")]


def host_lobby(another, folder):
    return _pair(another)[:1]


def guest_lobby(another, folder):
    return _pair(another)[1:]


def _pair(another):
    host, guest = another("Host"), another("Guest")
    d.join(guest, d.host_a_table(host))
    d.until(lambda: d.showing(host) == d.showing(guest) == "LobbyScreen")
    return [host, guest]


def join(another, folder):
    host = another("Host")
    d.host_a_table(host)
    d.click(host, "Open table: no code")
    (guest,) = _reach(another("Guest"), "Join a table", "JoinScreen")
    d.find(guest, "Join: Host’s table")
    return [guest]


def solo_game(another, folder):
    window = another("Host")
    d.click(window, "Play against bots")
    _reach(window, "All aboard!", "GameScreen")
    return _under_way([window])


def hot_seat_game(another, folder):
    (window,) = _reach(another("Host"), "Share this computer", "LobbyScreen")
    d.start(window)
    return _under_way([window])


def lan_game(another, folder):
    windows = _pair(another)
    d.start(*windows)
    return _under_way(windows)


def lost_host(another, folder):
    """Two at one computer, who have a spare key."""
    host, guest = _pair(another)
    host.preferences.change(spare_key="yes")
    d.click(guest, "Add a player at this computer")
    d.enter(guest, "Their name", "Kid")
    d.until(lambda: len(d.state(host).invitation.lone_guests) == len(d.state(guest).mine) == 2)
    d.start(host, guest)
    _under_way([host, guest], moves=3)
    d.vanish(host)
    d.click(guest, "Go on without Host")
    return [guest]


def _under_way(windows, **until):
    for window in windows:
        window.setUpdatesEnabled(False)
    d.play_on(windows, **(until or {"moves": 8}))
    for window in windows:
        d.paint_again(window)
    return windows


def results(another, folder):
    window = another("Host")
    d.click(window, "Play against bots")
    _reach(window, "All aboard!", "GameScreen")
    _under_way([window], moves=float("inf"))
    d.until(lambda: d.showing(window) == "ResultsScreen")
    return [window]


def replay(another, folder):
    window = another("Host")
    window.open_file(folder / "finished.ttr")
    d.until(lambda: d.showing(window) == "ReplayScreen")
    return [window]


def review(another, folder):
    (window,) = replay(another, folder)
    d.click(window, "Review the game")
    d.find(window, "Chance of winning", QSlider)
    return [window]


def scorer(another, folder):
    return _reach(another("Host"), "Score a cardboard game", "ScorerScreen")


def editor(another, folder):
    return [Maker(another("Host")).copy("Aegean").window]


STARTS = [first_screen, host_lobby, guest_lobby, join, solo_game, hot_seat_game, lan_game]
STARTS += [lost_host, results, replay, review, scorer, editor]


def let_loose(start, seed, steps, folder, *, speed=0.0, game_map=SMALL_MAP):
    """Returns all that the monkeys did. If one strays to the first screen early, they all start afresh."""
    trail, files = [], folder / "files"
    for attempt in count():
        with (
            mock.patch.dict("os.environ", TTR_QT_HOME=str(folder / f"home{attempt}")),
            no_errors(trail),
            cage(),
            ExitStack() as opened,
        ):
            _stock(files, game_map)
            # A monkey may choose another language, and the next windows open in this same process.
            opened.callback(speak, "en")
            opened.callback(finish_errands)
            windows = start(partial(_open, opened, game_map), files)
            monkeys = [Monkey(each, f"{seed} {attempt} {n}", files, trail) for n, each in enumerate(windows)]
            for window in windows:
                window.preferences.change(speed=speed)
            if start is first_screen:
                steps //= 5
                _behind_each_button(monkeys[0], steps)
            while steps > 0:
                steps -= _TURN
                for monkey in monkeys:
                    monkey.play(_TURN)
                if start is not first_screen and any(map(on_first_screen, windows)):
                    break
            for monkey in monkeys:
                monkey.find_way_out()
        if steps <= 0:
            break
    return trail


def _open(opened, game_map, name):
    opened.callback(d.shut, window := d.open_window(name))
    window.preferences.change(map=game_map, opponents=1)
    return window


def _behind_each_button(monkey, steps):
    """So the quick game, the rulebook and every sheet get their turn, and so will any that is added."""
    window = monkey.window

    def buttons():
        return {name_of(button): button for button, _ in within_reach(window, QAbstractButton)}

    monkey.find_way_out()
    for name in buttons():
        if name in buttons():
            monkey.trail.append(f"begin behind {name}")
            d.press(window, buttons()[name])
            with suppress(AssertionError):  # Not every button need lead anywhere.
                d.until(lambda: not on_first_screen(window) or QApplication.activeModalWidget(), 2)
            monkey.play(steps)
            monkey.find_way_out()


def _stock(folder, game_map):
    """Files for its dialogs, each of which is the wrong kind for most of them."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write_save(folder / "finished.ttr", Save(finished(2, game_map)[0]))
    shutil.copy(bundled("maps") / f"{SMALL_MAP}.toml", folder / "map.toml")
    (folder / "position.json").write_text(POSITION)
    (folder / "empty.ttr").touch()
