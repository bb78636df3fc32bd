"""A child at the window, who clicks whatever the arrow is on."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tests.ui import driving as d
from ttr_qt.ui.kit.arrow import Arrow


def arrow_in(window):
    """Waits for the one arrow that shows, and checks how it stands."""

    def pointing():
        for each in window.findChildren(Arrow):
            each.look()
        return d.shown(window, Arrow)

    # Waiting lets the game go on, so the arrow is looked at afresh.
    while not (arrows := pointing()):
        d.until(pointing)
    (arrow,) = arrows
    area, outline = arrow.target.area, arrow.outline
    assert not outline.containsPoint(area.center(), Qt.FillRule.OddEvenFill), "it hides its target"
    assert area.adjusted(-14, -14, 14, 14).contains(QPointF(outline.first())), "its tip is elsewhere"
    assert arrow.parentWidget().rect().contains(outline.boundingRect().toRect()), "it is cut off"
    return arrow


def click_where_it_points(window):
    arrow = arrow_in(window)
    point = arrow.parentWidget().mapTo(window, arrow.target.area.center().toPoint())
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    d.settle()


def begin(window):
    d.click(window, "Guided first game")
    d.until(lambda: d.showing(window) == "GameScreen")


def follow(window):
    """Yields the coach's lesson before each click, to the game's end."""
    while True:
        arrow_in(window)
        if d.showing(window) != "GameScreen":
            return
        yield window.table.current.coach.lesson
        click_where_it_points(window)
