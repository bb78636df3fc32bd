from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from ttr_qt.engine import CARDS, Card, Rules
from ttr_qt.storage.maps import load_map
from ttr_qt.ui.art import prints
from ttr_qt.ui.art.bonuses import paint_express, paint_globetrotter
from ttr_qt.ui.art.cards import CARD_RATIO, paint_ticket, paint_train_card
from ttr_qt.ui.art.icon import app_icon


def picture(paint, *what, width=78, density=1.0, **how):
    height = width / CARD_RATIO
    image = QImage(round(width * density), round(height * density), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, QRectF(0, 0, width, height), *what, **how)
    return image


def pixels(image):
    return bytes(image.constBits())


def test_the_corner_of_every_card_tells_it_from_the_others_without_colour():
    def dark_spots(card):
        image = picture(paint_train_card, card)
        return {
            (x, y) for x in range(5, 15) for y in range(5, 15) if image.pixelColor(x, y).lightness() < 150
        }

    for one, other in combinations(map(dark_spots, CARDS), 2):
        assert len(one ^ other) >= 8


@pytest.mark.parametrize("density", [1.5, 2.0])
def test_a_card_is_drawn_for_the_screens_own_pixels(density):
    dense = picture(paint_train_card, Card.RED, width=156, density=density)
    assert pixels(dense) == pixels(picture(paint_train_card, Card.RED, width=156 * density))


def test_a_card_in_flight_is_drawn_afresh_only_a_few_times():
    drawn = []
    for width in range(70, 140):
        picture(prints.paint_print, "in flight", drawn.append, width=width, moving=True)
    assert 1 <= len(drawn) <= 3


def test_old_pictures_are_forgotten():
    drawn = []
    for _ in range(2):
        picture(prints.paint_print, "first", drawn.append)
    assert len(drawn) == 1
    for number in range(20):
        picture(prints.paint_print, f"large {number}", lambda sketch: None, width=1200)
    picture(prints.paint_print, "first", drawn.append)
    assert len(drawn) == 2


def test_every_ticket_has_its_own_face_and_only_the_long_ones_are_blue():
    europe = load_map("europe")
    faces = [picture(paint_ticket, europe, ticket) for ticket in range(len(europe.board.tickets))]
    assert len(set(map(pixels, faces))) == len(faces)
    for face, ticket in zip(faces, europe.board.tickets, strict=True):
        margin = face.pixelColor(2, 10)
        assert (margin.blue() > margin.red()) == (ticket.kind == "long")


def test_the_express_card_bears_the_tables_bonus():
    usual, generous = (load_map("europe").under(Rules(express_points=points)) for points in (10, 20))
    assert pixels(picture(paint_express, usual)) != pixels(picture(paint_express, generous))


def test_the_globetrotter_card_bears_the_tables_bonus():
    maps = [load_map("usa").under(Rules(globetrotter_points=points)) for points in (15, 20)]
    assert len({pixels(picture(paint_globetrotter, each)) for each in maps}) == 2


def test_a_ticket_is_not_shown_with_the_face_of_its_place_in_another_set():
    usa = load_map("usa")
    other = usa.under(Rules(ticket_set="1910"))
    assert pixels(picture(paint_ticket, usa, 0)) != pixels(picture(paint_ticket, other, 0))


def test_the_icon_comes_in_the_sizes_of_title_bars_and_of_docks():
    assert {16, 32, 256, 512} <= {size.width() for size in app_icon().availableSizes()}


class Spread(QWidget):
    """A hand of every colour. It notes how many faces were drawn for each of its frames."""

    def __init__(self):
        super().__init__()
        self.frames = []

    def paintEvent(self, event):
        self.frames.append(0)
        with QPainter(self) as painter:
            for card in CARDS:
                prints.paint_print(painter, QRectF(80 * card, 0, 78, 50), f"spread {card}", self.draw)

    def draw(self, sketch):
        self.frames[-1] += 1


def test_new_faces_are_spread_over_frames_until_all_are_drawn(qtbot, monkeypatch):
    monkeypatch.setattr(prints, "FRAME_SECONDS", 0)
    qtbot.addWidget(spread := Spread())
    spread.resize(720, 50)
    QTimer.singleShot(0, spread.show)
    qtbot.waitUntil(lambda: sum(spread.frames) == len(CARDS))
    assert max(spread.frames) == 1
