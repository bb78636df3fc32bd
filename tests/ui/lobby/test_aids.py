"""The planning aids, which the host may forbid and each player may do without."""

from PySide6.QtWidgets import QComboBox

from tests.ui import driving as d


def test_the_hosts_choice_reaches_a_guest_and_is_remembered_and_a_player_has_their_own(lobby):
    host, guest = lobby
    for window in lobby:
        window.setUpdatesEnabled(False)
    d.choose(host, "Planning aids", "Not allowed")
    d.until(lambda: d.find(guest, "Planning aids", QComboBox).currentText() == "Not allowed")
    d.until(lambda: not d.stored_settings().hosted.aids)
    d.start(host, guest)
    planner = guest.table.current.planner
    d.open_menu(guest)
    assert not planner.on and not d.find(guest, "Planning aids (off at this table)").isEnabled()
    d.click(guest, "Back to the game")
    d.open_menu(host)
    d.click(host, "Who is here")
    d.choose(host, "Planning aids", "Allowed")
    d.until(lambda: planner.on and host.table.current.planner.on)
    d.open_menu(guest)
    d.click(guest, "Planning aids")
    assert not planner.on and host.table.current.planner.on
    assert not d.stored_settings().aids
