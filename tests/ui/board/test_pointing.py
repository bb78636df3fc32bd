import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

from ttr_qt.engine import Card
from ttr_qt.ui.board import CARD_MIME

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


def listen(view):
    heard = []
    view.route_clicked.connect(lambda route: heard.append(("route", route)))
    view.city_clicked.connect(lambda city: heard.append(("city", city)))
    view.blank_clicked.connect(lambda: heard.append("blank"))
    view.card_dropped.connect(lambda route, card: heard.append((route, card)))
    return heard


def in_window(view, game_map, x, y):
    """Where a point of the board shows, worked out from the two cities that are furthest apart across."""
    cities = game_map.geometry.cities
    west, east = cities.index(min(cities)), cities.index(max(cities))
    scale = (view.city_point(east).x() - view.city_point(west).x()) / (cities[east][0] - cities[west][0])
    return view.city_point(west) + (QPointF(x - cities[west][0], y - cities[west][1]) * scale).toPoint()


def wheel(view, point, *, angle=0, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase, keys=PLAIN):
    at = QPointF(point)
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(0, angle), NO_BUTTON, keys, phase, False)
    QApplication.sendEvent(view.viewport(), event)


def span(view):
    return (view.city_point(0) - view.city_point(3)).manhattanLength()


def test_a_click_on_any_space_city_or_name_reports_that_route_or_city(qtbot, show, any_map):
    view, geometry = show(any_map), any_map.geometry
    heard = listen(view)
    targets = [
        (("route", route), space[:2]) for route, spaces in enumerate(geometry.spaces) for space in spaces
    ]
    targets += [(("city", city), place) for city, place in enumerate(geometry.cities)]
    targets += [(("city", city), (x + w / 2, y + h / 2)) for city, (x, y, w, h) in enumerate(geometry.labels)]
    for _, place in targets:
        qtbot.mouseClick(view.viewport(), LEFT, pos=in_window(view, any_map, *place))
    assert heard == [target for target, _ in targets]


def test_clicks_still_hit_after_zooming_in_and_panning(qtbot, show, europe):
    view = show(europe)
    heard = listen(view)
    view.zoom_by(3)
    for route in range(len(europe.board.routes)):
        view.set_cursor(route=route)
        assert view.viewport().rect().contains(view.route_point(route))
        qtbot.mouseClick(view.viewport(), LEFT, pos=view.route_point(route))
    assert heard == [("route", route) for route in range(len(europe.board.routes))]


def test_a_near_miss_counts_and_open_country_is_blank(qtbot, view, small):
    heard = listen(view)
    route = small.board.between(1, 2)[0]
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.route_point(route) - QPoint(0, 14))
    qtbot.mouseClick(view.viewport(), LEFT, pos=(view.city_point(0) + view.city_point(5)) / 2)
    assert heard == [("route", route), "blank"]


def test_hovering_reports_each_arrival_and_each_leaving(qtbot, view):
    heard = []
    view.route_hovered.connect(lambda route: heard.append(("route", route)))
    qtbot.mouseMove(view.viewport(), QPoint(1, 1))
    for point in (view.route_point(2), view.route_point(2) + QPoint(1, 0), view.city_point(5)):
        qtbot.mouseMove(view.viewport(), point)
    QApplication.sendEvent(view.viewport(), QEvent(QEvent.Type.Leave))
    assert heard == [("route", 2), ("route", -1)]


def test_dragging_a_zoomed_board_pans_it_and_clicks_nothing(qtbot, view):
    heard = listen(view)
    view.zoom_by(2)
    start = view.city_point(5)
    qtbot.mousePress(view.viewport(), LEFT, pos=start)
    qtbot.mouseMove(view.viewport(), start + QPoint(60, 25))
    qtbot.mouseRelease(view.viewport(), LEFT, pos=start + QPoint(60, 25))
    assert view.city_point(5) == start + QPoint(60, 25)
    assert heard == []


def test_the_wheel_zooms_about_the_pointer_and_never_out_past_the_whole_board(view):
    before, point = span(view), view.city_point(5)
    wheel(view, point, angle=240)
    assert span(view) > 1.5 * before
    assert (view.city_point(5) - point).manhattanLength() <= 2
    wheel(view, QPoint(0, 0), angle=-2400)
    assert (span(view), view.city_point(5)) == (before, point)


def test_two_fingers_pan_and_a_pinch_zooms(view):
    before, at = span(view), QPointF(300, 200)
    pinch = Qt.NativeGestureType.ZoomNativeGesture
    device = QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(view.viewport(), QNativeGestureEvent(pinch, device, 2, at, at, at, 0.8, QPointF()))
    assert span(view) == pytest.approx(1.8 * before, abs=3)
    point = view.city_point(5)
    wheel(view, point, angle=-40, pixels=(12, -20), phase=Qt.ScrollPhase.ScrollUpdate)
    assert view.city_point(5) == point + QPoint(12, -20)


def test_keys_zoom_pan_and_fit_and_other_keys_are_left_to_the_screen(qtbot, view):
    home = view.city_point(5)
    qtbot.keyClicks(view, "+++")
    zoomed = view.city_point(5)
    qtbot.keyClick(view, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert view.zoom > 2
    assert view.city_point(5).x() < zoomed.x()
    qtbot.keyClick(view, Qt.Key.Key_0)
    assert view.city_point(5) == home
    arrow = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Right, PLAIN)
    QApplication.sendEvent(view, arrow)
    assert not arrow.isAccepted()


def test_revealing_cities_brings_them_all_into_view(view):
    view.zoom_by(4)
    view.reveal([0, 11])
    assert all(view.viewport().rect().contains(view.city_point(city)) for city in (0, 11))


@pytest.mark.parametrize(
    ("payload", "dropped"), [(b"6", [(2, Card.RED)]), (b"9", []), (b"\xff", []), (b"", [])]
)
def test_only_a_real_card_can_be_dropped_on_a_route(view, payload, dropped):
    heard = listen(view)
    data = QMimeData()
    data.setData(CARD_MIME, payload)
    rest = (Qt.DropAction.MoveAction, data, LEFT, PLAIN)
    point = QPointF(view.route_point(2))
    for event in (
        QDragEnterEvent(QPoint(1, 1), *rest),
        QDragMoveEvent(point.toPoint(), *rest),
        QDropEvent(point, *rest),
    ):
        QApplication.sendEvent(view.viewport(), event)
    assert heard == dropped


def test_each_track_of_a_triple_route_can_be_clicked(qtbot, show, wide):
    view = show(wide, 600, 450)
    heard = listen(view)
    for route in 3, 4, 5:
        qtbot.mouseClick(view.viewport(), LEFT, pos=view.route_point(route))
    assert heard == [("route", 3), ("route", 4), ("route", 5)]
