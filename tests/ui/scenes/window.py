"""Every screen round the game, reached by clicks at real tables on the loopback network."""

import os
import shutil
from dataclasses import replace

import msgspec
from PySide6.QtWidgets import QSpinBox

from tests.ui import driving as d
from ttr_qt.storage.home import home
from ttr_qt.table.state import Contact, Rewind
from ttr_qt.table.troubles import Trouble, notice
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.rulebook.sheet import Rulebook
from ttr_qt.ui.words import level_name


def of_seat(number, control):
    return tr("Seat {number}: {what}").format(number=number, what=tr(control))


def _at_hosts_table(button):
    return ": ".join((tr(button), tr("{name}’s table").format(name="Host")))


def scenes():
    host = d.open_window("")
    d.find(host, "Skip")
    yield "welcome", host
    d.enter(host, "Your name", "Host")
    yield "first-screen-new", host
    yield from _alone(host)
    guest, watcher = d.open_window("Guest"), d.open_window("Visitor")
    yield from _together(host, guest, watcher)
    yield from _troubles(host, guest)
    d.shut(watcher)
    yield from _coming_back(host, guest)
    d.shut(guest)
    # The games are listed once the first screen has been painted.
    d.paint_again(host)
    host.show_home()
    d.find(host, "All games…")
    yield "first-screen", host
    d.click(host, "All games…")
    yield "recent-games", host
    d.shut(host)


def _alone(window):
    for button, name in (("Settings", "settings"), ("About", "about"), ("Play against bots", "against-bots")):
        d.click(window, button)
        yield name, window
        d.sheet(window).dismiss()
    d.click(window, "Play against bots")
    d.click(window, f"{tr('Opponents')}: 4")
    yield "against-four-bots", window
    d.click(window, "The ladder…")
    d.until(lambda: tr("Next to beat") in d.words(window))
    yield "ladder", window
    d.click(window, "Back")
    d.click(window, "Cancel")
    d.click(window, "Rules")
    book = window.findChild(Rulebook)
    for number, tab in enumerate(book.tabs, 1):
        d.press(window, tab)
        yield f"rules-{number:02}", window
    book.dismiss()
    letter = home() / "letter.ttr"
    letter.write_text("Not a game at all")
    window.open_file(letter)
    d.find(window, "OK")
    yield "file-refused", window
    d.click(window, "OK")
    d.click(window, "Share this computer")
    d.click(window, "+ Bot")
    d.until(lambda: len(d.state(window).room.places) == 3)
    yield "lobby-one-computer", window
    d.find(window, "Cars each", QSpinBox).setValue(8)
    d.start(window)
    d.play_on([window])
    window.table.visit.host.rematch()
    d.until(lambda: d.showing(window) == "LobbyScreen")
    yield "lobby-series", window
    window.show_home()
    d.click(window, "Play against bots")
    d.click(window, "All aboard!")
    d.until(lambda: d.showing(window) == "GameScreen")
    d.play_on([window], moves=12)
    window.show_home()


def _together(host, guest, watcher):
    d.click(guest, "Join a table")
    yield "join-searching", guest
    invitation = d.host_a_table(host)
    for button in ("+ Network player", "+ Bot", "+ Bot"):
        d.click(host, button)
    d.find(guest, _at_hosts_table("Join"))
    yield "join", guest
    d.click(guest, _at_hosts_table("Join"))
    yield "join-code", guest
    d.enter(guest, "Code", "1")
    d.until(lambda: tr("That is not the code") in d.words(guest))
    yield "join-wrong-code", guest
    d.enter(guest, "Code", invitation.code)
    d.join(watcher, invitation, "Watch by address")
    d.enter(guest, "Say something", "Ready when you are.")
    d.enter(host, "Say something", "One more is on the way. Then all aboard!")
    d.click(host, of_seat(2, "youngest"))
    d.until(lambda: len(d.state(guest).chat) == 2 and d.state(guest).room.options.youngest == 1)
    yield "lobby-host", host
    yield "lobby-guest", guest
    d.choose(host, of_seat(3, "played by"), f"Barnaby · {level_name('easy')}")
    d.click(watcher, "Ask for a seat")
    full = tr("{names} found the table full. To make room, remove a seat with its ×.", n=1)
    d.until(lambda: full.format(names="Visitor") in d.words(host))
    d.until(lambda: tr("No seat is free just now. The host has been told.") in d.words(watcher))
    yield "lobby-full", host
    yield "lobby-spectator", watcher
    d.start(host, guest)
    d.play_on([host, guest], moves=20)
    d.open_menu(host)
    yield "menu", host
    d.click(host, "Who is here")
    d.click(host, f"Guest: {tr('New computer')}")
    d.until(lambda: "S2-" in d.words(host))
    yield "table-host", host
    d.click(host, "Close")
    d.open_menu(guest)
    d.click(guest, "Who is here")
    yield "table-guest", guest
    d.click(guest, "Close")
    host.close()
    yield "closing-the-host", host
    d.click(host, "Cancel")


def _troubles(host, guest):
    """These states are put before the window directly. The tests bring them about for real."""
    room = d.state(host).room
    why = f"Cannot save to {d.state(host).save_path.name}: No space left on device"
    for name, window, state in (
        ("reconnecting", guest, replace(d.state(guest), contact=Contact.LOST)),
        ("rewind", guest, Rewind(20, 12)),
        ("draw-held-up", host, replace(d.state(host), room=msgspec.structs.replace(room, held_up_by=(1,)))),
        ("save-trouble", host, replace(d.state(host), save_trouble=why)),
    ):
        troubles = window.table.troubles
        window.table.visit.blockSignals(True)
        troubles.show_state(state)
        yield name, window
        troubles.show_state(d.state(window))
        window.table.visit.blockSignals(False)
    guest.table.troubles.show_notice(notice(Trouble.TWO_HOSTS))
    yield "two-hosts", guest


def _coming_back(host, guest):
    d.go_home(guest)
    d.click(guest, "Join a table")
    way_back = d.find(guest, _at_hosts_table("Return to your seat"))
    yield "join-returning", guest
    d.write(guest, "Your name", "Someone else")
    d.press(guest, way_back)
    d.find(guest, "Yes, that’s me")
    yield "join-whose-seat", guest
    save, here = d.state(host).save_path, home()
    for window in (guest, host):
        d.go_home(window)
    os.environ["TTR_QT_HOME"] = str(here / "another computer")
    shutil.copytree(here / "seats", home() / "seats")
    guest.open_file(shutil.copy(save, home() / "mailed.ttr"))
    way_back = d.find(guest, tr("Return to {name}’s seat").format(name="Guest"))
    yield "who-are-you", guest
    d.press(guest, way_back)
    d.until(lambda: tr("Waiting for {hosts}…").format(hosts="Host") in d.words(guest))
    yield "waiting", guest
    d.go_home(guest)
    os.environ["TTR_QT_HOME"] = str(here)
