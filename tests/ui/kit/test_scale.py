import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit

from tests.ui import driving as d


def type_sizes(window, width, height):
    window.resize(width, height)
    for _ in range(6):
        QTest.qWait(1)
    page = d.sheet(window) or window
    kinds = (QLabel, QAbstractButton, QLineEdit, QComboBox)
    return [each.font().pixelSize() for kind in kinds for each in page.findChildren(kind) if each.isVisible()]


@pytest.mark.parametrize("button", ["Play against bots", "Rules", "Share this computer"])
def test_sheets_and_pages_grow_with_the_window_and_shrink_again(window, button):
    window.setUpdatesEnabled(False)
    d.click(window, button)
    if button == "Share this computer":
        d.until(lambda: d.showing(window) == "LobbyScreen")
    small = type_sizes(window, 1280, 720)
    assert small
    assert type_sizes(window, 2560, 1440) == [2 * size for size in small]
    assert type_sizes(window, 1280, 720) == small


def test_what_is_added_to_a_grown_sheet_is_grown_too(window):
    window.setUpdatesEnabled(False)
    window.resize(2560, 1440)
    d.click(window, "Rules")
    d.click(window, "Tunnels")
    large = type_sizes(window, 2560, 1440)
    assert large == [2 * size for size in type_sizes(window, 1280, 720)]
