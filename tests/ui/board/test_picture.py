import itertools
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QRegion, QTransform
from PySide6.QtWidgets import QApplication

from tests.ui.board.positions import late_game, lattice
from tests.ui.board.sight import difference, levels, picture
from ttr_qt.atlas import parse_map
from ttr_qt.atlas.geometry import CAR_LENGTH, CAR_WIDTH
from ttr_qt.engine import CARDS, Player
from ttr_qt.errors import BadInput, Failure
from ttr_qt.table.room import PLAYER_COLORS
from ttr_qt.ui.art import pieces
from ttr_qt.ui.art.colors import player_color
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.board.railway import Railway
from ttr_qt.ui.board.render import render_map, render_to_file
from ttr_qt.ui.board.survey import Survey
from ttr_qt.ui.kit import theme


def patch(view, point, reach=14):
    return picture(view).copy(QRect(point - QPoint(reach, reach), point + QPoint(reach, reach)))


def drawn(paint, width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(theme.PAPER)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return image


def test_no_drawn_name_overlaps_a_car_or_another_name(any_map):
    railway = Railway(Survey(any_map))
    names = [railway.name(city).letters.boundingRect() for city in range(len(any_map.board.cities))]
    car = QPainterPath()
    car.addRect(-CAR_LENGTH / 2, -CAR_WIDTH / 2, CAR_LENGTH, CAR_WIDTH)
    spaces = itertools.chain(*any_map.geometry.spaces)
    cars = [QTransform().translate(x, y).rotate(angle).map(car) for x, y, angle in spaces]
    for city, name in zip(any_map.board.cities, names, strict=True):
        assert name.height() > 0.24, city.name
        assert not any(car.intersects(name) for car in cars), city.name
        assert sum(name.intersects(other) for other in names) == 1, city.name


@pytest.mark.parametrize("name", ["WWWWWWWWWWWWWWWW{}", "ÅÇÉgjÿ {}", "<b>{}</b>"])
def test_any_name_stays_in_its_box(name):
    survey = Survey(lattice(4, 3, name=name))
    letters = Railway(survey).name(5).letters.boundingRect()
    assert survey.labels[5].adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(letters)


def test_in_gray_on_a_small_board_each_owner_differs_from_the_others_and_from_the_empty_space(show, europe):
    view = show(europe)
    route = europe.board.between(europe.board.city("brest"), europe.board.city("paris"))[0]
    looks = [patch(view, view.route_point(route))]
    for color in PLAYER_COLORS:
        view.roll_train(route, color)
        looks.append(patch(view, view.route_point(route)))
    empty, *trains = looks
    assert all(difference(empty, train, gray=True) > 150 for train in trains)
    assert all(difference(*pair, gray=True) > 40 for pair in itertools.combinations(trains, 2))


@pytest.mark.parametrize(
    "paint", [pieces.paint_wagon, pieces.paint_engine, pieces.paint_station, pieces.paint_badge]
)
def test_every_piece_tells_its_owner_in_gray(paint):
    images = [drawn(lambda *place, color=color: paint(*place, color), 48, 32) for color in PLAYER_COLORS]
    assert all(difference(*pair, gray=True) > 40 for pair in itertools.combinations(images, 2))


def test_every_card_has_a_symbol_of_its_own():
    images = [
        drawn(lambda *place, card=card: paint_symbol(*place, card, theme.INK), 16, 16) for card in CARDS
    ]
    assert all(difference(*pair) > 20 for pair in itertools.combinations(images, 2))


@pytest.mark.parametrize(("players", "closed"), [(3, True), (4, False)])
def test_a_twin_track_shows_closed_only_with_few_players(view, small, players, closed):
    route, twin = next(tracks for tracks in small.board.parallels if len(tracks) > 1)
    view.zoom_by(3)
    view.reveal([small.board.routes[twin].a, small.board.routes[twin].b])
    before = patch(view, view.route_point(twin), 4)
    view.set_pieces(PLAYER_COLORS[:players], [Player(42, routes=(route,)), *[Player(45)] * (players - 1)])
    assert (difference(before, patch(view, view.route_point(twin), 4)) > 20) == closed


def test_one_track_of_a_triple_route_closes_both_others(show, wide):
    view = show(wide, 600, 450)
    before = [patch(view, view.route_point(route), 3) for route in (4, 5)]
    view.set_pieces(PLAYER_COLORS[:2], [Player(5, routes=(3,)), Player(8)])
    after = [patch(view, view.route_point(route), 3) for route in (4, 5)]
    assert all(difference(*pair) > 20 for pair in zip(before, after, strict=True))


def test_a_name_on_two_lines_fills_its_taller_box(wide):
    survey, city = Survey(wide), wide.board.city("paso")
    letters, label = Railway(survey).name(city).letters.boundingRect(), survey.labels[city]
    assert label.contains(letters)
    assert letters.height() > 0.6


def test_five_stations_in_one_city_all_show(view):
    view.zoom_by(2)
    view.reveal([5])
    view.set_pieces(PLAYER_COLORS, [Player(45, stations=(5,))] * 5)
    pixels = levels(patch(view, view.city_point(5), 70))
    for color in PLAYER_COLORS:
        paint = player_color(color).getRgb()[:3]
        assert (abs(pixels - paint).max(axis=2) < 14).sum() > 15, color


def test_every_mark_shows_and_leaves_no_trace(view):
    before = picture(view)
    for put, clear in (
        (lambda: view.glow([2]), lambda: view.glow([])),
        (lambda: view.mark_cities([5]), lambda: view.mark_cities([])),
        (lambda: view.highlight("path", routes=[2], color="red"), lambda: view.clear_highlight("path")),
        (lambda: view.highlight("ends", cities=[0, 11]), lambda: view.clear_highlight("ends")),
        (lambda: view.set_cursor(route=2), view.set_cursor),
    ):
        put()
        assert difference(view.grab().toImage(), before) > 50
        clear()
        assert view.grab().toImage() == before


def test_two_highlights_in_one_city_both_show_their_pins(view):
    view.highlight("first", cities=[5], color="red")
    view.highlight("second", cities=[5], color="blue")
    pixels = levels(patch(view, view.city_point(5), 45))
    for color in ("red", "blue"):
        assert (abs(pixels - player_color(color).getRgb()[:3]).max(axis=2) < 6).sum() > 40, color


def test_two_highlights_of_one_colour_share_a_pin(view):
    def pin_pixels():
        pixels = levels(patch(view, view.city_point(5), 45))
        return (abs(pixels - player_color("blue").getRgb()[:3]).max(axis=2) < 6).sum()

    view.highlight("first", cities=[5], color="blue")
    one = pin_pixels()
    view.highlight("second", cities=[5], color="blue")
    assert pin_pixels() == pytest.approx(one, rel=0.15)


def test_affordable_routes_give_way_to_marked_cities_and_come_back(view):
    unmarked = patch(view, view.route_point(2))
    view.glow([2])
    marked = patch(view, view.route_point(2))
    view.mark_cities([11])
    assert patch(view, view.route_point(2)) == unmarked != marked
    view.mark_cities([])
    assert patch(view, view.route_point(2)) == marked


@pytest.mark.parametrize("size", [(1200, 300), (300, 700), (1, 1)])
def test_the_whole_board_shows_in_a_window_of_any_shape(show, small, size):
    view = show(small, *size)
    room = view.viewport().rect().adjusted(0, 0, 16, 16)
    assert all(room.contains(view.city_point(city)) for city in range(len(small.board.cities)))


def test_a_map_ten_times_the_size_of_europe_can_be_played(qtbot, show):
    vast = lattice(25, 19)
    view = show(vast, 640, 480)
    view.set_pieces(*late_game(vast.board))
    view.zoom_by(8)
    view.set_cursor(route=900)
    with qtbot.waitSignal(view.route_clicked, check_params_cb=lambda route: route == 900):
        qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.route_point(900))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"at = [5.6, 1.5]", b"at = [1.5, 1.5]"),
        (b"at = [5.6, 1.5]", b"at = [1.6, 1.5]"),
        (b"format = 1", b"format = 1\ncartouche = [2, 2, 1, 3]"),
    ],
)
def test_an_ugly_map_can_still_be_played(qtbot, show, small, preferences, old, new):
    assert old in small.source
    view = show(parse_map(small.source.replace(old, new)), 400, 300)
    before = picture(view)
    preferences.speed = 4
    view.glow([0])
    view.roll_train(0, "red")
    view.run_journey([0], "red")
    qtbot.waitUntil(lambda: not view.animating)
    assert difference(picture(view), before) > 0


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize("density", ["1.25", "1.5"])
def test_a_denser_screen_gets_the_picture_pixel_for_pixel(density):
    """The tiles must match the same view painted straight from the vectors."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.ui.board.density"],
        env={**os.environ, "QT_SCALE_FACTOR": density},
        capture_output=True,
        text=True,
        check=True,
    )
    assert float(done.stdout) < 0.001


def test_a_map_is_rendered_to_a_file_at_the_width_asked(small, tmp_path):
    render_to_file(small, tmp_path / "map.png", 320)
    image = QImage(str(tmp_path / "map.png"))
    assert image.width() == 320
    assert difference(image, render_map(small, 320)) == 0


def test_a_picture_that_cannot_be_made_says_why(small, tmp_path):
    with pytest.raises(BadInput, match="pixels wide"):
        render_map(small, 1_000_000)
    with pytest.raises(BadInput, match=r"\.png"):
        render_to_file(small, tmp_path / "map.txt", 100)
    with pytest.raises(Failure, match="cannot write"):
        render_to_file(small, tmp_path / "missing" / "map.png", 100)


def on_screen(view):
    QApplication.processEvents()
    return view.screen().grabWindow(view.winId()).toImage()


def test_a_marker_that_leaps_just_before_a_frame_leaves_no_trace(view, preferences):
    preferences.speed = 0
    view.set_pieces(["red"], [Player(45, points=10)])
    picture(view)
    for _ in range(3):
        on_screen(view)
    view.set_pieces(["red"], [Player(45, points=20)])
    view.viewport().repaint(view.viewport().rect().adjusted(0, view.height() // 2, 0, 0))
    for _ in range(3):
        seen = on_screen(view)
    assert difference(seen, view.grab().toImage()) == 0


def test_a_mark_that_was_too_late_for_one_frame_reaches_the_screen_in_another(qtbot, view):
    plain = picture(view)
    on_screen(view)
    tiles = view._tiles
    tiles.patient = True
    view.glow(range(12))
    view.viewport().repaint()
    tiles.patient = False
    # Two corners are painted, which brings every tile between them up to date.
    view.viewport().repaint(QRegion(0, 0, 2, 2) | QRegion(view.width() - 2, view.height() - 2, 2, 2))
    marked = view.grab().toImage()
    assert difference(marked, plain)
    qtbot.waitUntil(lambda: difference(on_screen(view), marked) == 0)
