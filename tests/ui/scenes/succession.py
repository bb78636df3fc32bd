"""Hosts and seats that change, at a real table of five with long names."""

from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs
from PySide6.QtWidgets import QSpinBox

from tests.ui import driving as d
from tests.ui.scenes.window import of_seat
from ttr_qt.storage.games import recent_games
from ttr_qt.table.state import Contact, OtherCourse, Rewind, Vacancy
from ttr_qt.ui.kit.language import tr

HOST, BLUE, KID, GREEN = "Grandma Rosalind", "Bartholomew", "Wilhelmina", "Maximilian"


def scenes():
    host, blue, green = map(d.open_window, (HOST, BLUE, GREEN))
    yield from _lobby(host, blue, green)
    yield from _seats(host, green)
    yield from _staged(host, green)
    yield from _going_on(host, blue, green)
    for window in (host, green, blue):
        d.shut(window)


def _lobby(host, blue, green):
    invitation = d.host_a_table(host)
    d.join(blue, invitation)
    d.click(blue, "Add a player at this computer")
    yield "add-player", blue
    d.enter(blue, "Their name", KID)
    d.until(lambda: len(d.state(host).invitation.lone_guests) == len(d.state(blue).mine) == 2)
    yield "lobby-of-two", blue
    host.preferences.change(spare_key="ask")
    d.click(host, "Start the game")
    yield "spare-key", host
    d.click(host, "Cancel")
    d.join(green, invitation)
    d.until(lambda: len(d.state(host).room.places) == 4)
    d.click(host, "+ Bot")
    d.find(host, "Cars each", QSpinBox).setValue(8)
    d.until(lambda: d.state(host).room.options.rules.cars == 8)
    with _shown(host, evening=structs.replace(d.state(host).evening, older=(GREEN,))):
        yield "older-copy", host
    d.click(host, of_seat(1, "youngest"))
    d.start(host, blue, green)
    d.play_on([host, blue, green], moves=5)


def _seats(host, green):
    late = d.open_window("Late Lancelot")
    d.join(late, d.state(host).invitation, "Watch by address")
    d.until(lambda: d.showing(late) == "GameScreen")
    d.open_menu(late)
    d.click(late, "Ask for a bot’s seat")
    d.find(host, "Not now")
    yield "asked-for-a-seat", host
    d.click(host, "Table")
    yield "who-is-here", host
    d.click(host, f"{GREEN}: {tr('Make host')}")
    yield "make-host", host
    d.click(host, "Cancel")
    d.click(host, "Close")
    d.shut(late)
    d.open_menu(host)
    yield "menu", host
    d.click(host, "I have to go…")
    yield "have-to-go", host
    d.click(host, "Cancel")


@contextmanager
def _shown(window, state=None, **changes):
    """Put before the window directly. The tests bring such states about for real."""
    visit = window.table.visit
    real = visit.state
    visit.blockSignals(True)
    visit.state = state or replace(real, **changes)
    window.table._show_state(visit.state)
    yield
    visit.blockSignals(False)
    visit.state = real
    visit.changed.emit(real)


def _staged(host, green):
    sides = {"hosts": (BLUE, KID), "guests": (GREEN,), "moves": 12, "shared": 4, "finished": False}
    rival = OtherCourse(**sides, running=True, covers_ours=False, joinable=True, declined=False)
    evening = d.state(green).evening
    lone = Vacancy((HOST,), (), has_secret=False)
    for name, window, changes in (
        ("two-hosts", host, {"rival": rival}),
        ("other-table", host, {"rival": replace(rival, declined=True)}),
        ("other-host", green, {"evening": structs.replace(evening, other_host=BLUE)}),
        ("moving", green, {"evening": structs.replace(evening, handing_to=1)}),
        ("lone-guest", green, {"contact": Contact.LOST, "vacancy": lone}),
        ("other-course", green, {"state": Rewind(40, 32, other_host=True, reached=45)}),
    ):
        with _shown(window, **changes):
            yield name, window


def _going_on(host, blue, green):
    def return_to_seat(window, name):
        window.current.resume.emit(next(game for game in recent_games() if name in game.seated_as))

    go_on = tr("Go on without {hosts}").format(hosts=HOST)
    wait = tr("Wait for {hosts} after all").format(hosts=HOST)
    d.go_home(host)
    d.find(green, go_on)
    d.go_home(blue)
    yield "host-gone", green
    d.click(green, go_on)
    yield "go-on", green
    d.click(green, "Go on")
    d.find(green, wait)
    yield "standing", green
    d.go_home(green)
    return_to_seat(green, GREEN)
    d.find(green, go_on)
    yield "next-week", green
    d.click(green, go_on)
    d.click(green, "Go on")
    d.find(green, wait)
    yield "next-week-standing", green
    return_to_seat(blue, BLUE)
    d.until(lambda: d.showing(green) == d.showing(blue) == "GameScreen" and d.state(blue).online)
    yield "new-host", blue
    for window in (blue, green):
        window.setUpdatesEnabled(False)
    blue.table.visit.session.mind_my_seat(True)
    d.play_on([green])
    d.until(lambda: d.showing(green) == "ResultsScreen")
    d.paint_again(green)
    yield "verdict", green
    d.click(green, "Details…")
    yield "verdict-details", green
