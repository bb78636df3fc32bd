"""Making and changing a map on the window's own board."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPushButton, QSpinBox

from tests.atlas.drawings import loop
from tests.ui import driving as d
from tests.ui.editor.making import LEFT, TOWNS, Key, Maker, Modifier
from ttr_qt.atlas.overlaps import overlaps
from ttr_qt.engine import Card
from ttr_qt.ui.board.survey import Spot
from ttr_qt.workshop import land
from ttr_qt.workshop.edits import place_of

CORNER = {name: TOWNS[name] for name in ("Applegate", "Bramble", "Elfwick", "Foxhollow")}
CTRL = Modifier.ControlModifier


@pytest.fixture
def maker(window):
    window.setUpdatesEnabled(False)
    return Maker(window).begin()


@pytest.fixture
def square(maker):
    maker.add_network(CORNER, "AB AE BF EF")
    return maker


def near(point):
    return pytest.approx(point, abs=0.05)


def test_the_list_leads_from_cities_to_routes_to_tickets(maker):
    assert maker.problems() == ["Put some cities on the map. A dozen make a good game."]
    maker.add_network(CORNER, "")
    assert maker.problems() == ["Join the cities with routes."]
    for a, b in "AB", "AE", "BF":
        maker.click(a)
        maker.click(b)
    assert maker.problems()[0] == "Make the tickets."
    d.click(maker.window, "Play it")
    assert "Make the tickets." in d.words(maker.window)
    d.click(maker.window, "OK")
    assert maker.bench.step == "tickets"
    maker.make_tickets()
    maker.problems()
    assert "Ready to play" in d.words(maker.window)


def test_a_half_joined_map_is_not_called_ready_nor_one_that_has_outgrown_its_tickets(maker):
    window = maker.window
    maker.add_network(dict(list(TOWNS.items())[:8]), "AB EF")
    joining = "6 cities are not joined to the rest. Add routes, or click “Join them for me”."
    assert maker.problems()[:2] == [joining, "Make the tickets."]
    d.click(window, "Play it")
    assert joining in d.words(d.sheet(window)) and maker.bench.step == "routes"
    d.click(window, "OK")
    maker.make_tickets()
    assert maker.problems()[0] == joining and "Ready to play" not in d.words(window)
    maker.save()
    maker.step("Routes")
    d.click(window, "Join them for me")
    d.until(lambda: all(maker.board.routes_at) and not d.sheet(window))
    assert maker.problems()[0].startswith("The tickets leave out 4 cities.")
    assert "Still to do" in d.words(window) and "Ready to play" not in d.words(window)
    maker.make_tickets()
    d.until(lambda: len(maker.board.tickets) > 2)
    assert not [words for words in maker.problems() if "leave out" in words or "joined" in words]


def test_a_real_town_is_typed_straight_away_and_undone_from_its_field(maker):
    maker.keys("Lisbon", Key.Key_Return)
    d.until(lambda: maker.board.cities)
    assert maker.bench.board.drawn.land == maker.blueprint.sketch.shores
    maker.keys(Key.Key_Z, held=CTRL)
    assert not maker.board.cities and not maker.blueprint.sketch.shores


def test_a_name_that_is_taken_is_refused_and_can_be_corrected(maker):
    maker.add_city("Oz", (4, 4))
    maker.add_city("OZ!", (9, 4))
    assert maker.bench.message.text() == "Oz is on the map already. Choose another name."
    maker.keys("<b>Ev", Key.Key_Return)
    maker.click((9, 9))
    maker.keys("Never", Key.Key_Escape)
    assert [city.name for city in maker.board.cities] == ["Oz", "<b>Ev"]
    assert place_of(maker.blueprint, 1) == near((9, 4))


def test_a_route_is_changed_at_the_side_and_each_change_is_undone_and_redone(square):
    before = square.blueprint
    square.click(square.middle("A", "B"))
    assert d.find(square.window, "Length", QSpinBox).value() == 3
    square.keys("2")
    for button in "Green", "Ferry", "Tunnel", "Add a twin":
        d.click(square.window, button)
    first, twin = (square.board.routes[track] for track in square.board.between(0, 1))
    assert (first.length, first.color, first.locomotives, first.tunnel) == (2, Card.GREEN, 1, True)
    assert (twin.length, twin.tunnel) == (2, True) and twin.color != Card.GREEN
    after = square.blueprint
    square.keys(*[Key.Key_Z] * 5, held=CTRL)
    assert square.blueprint is before
    for _ in range(5):
        d.click(square.window, "Redo")
    assert square.blueprint is after


def test_dragging_moves_cities_and_names_and_bends_tracks(square):
    square.drag(square.middle("E", "F"), (4.5, 7))
    assert square.middle("E", "F") == pytest.approx((4.5, 7), abs=0.3)
    square.step("Cities")
    name = square.bench.board.survey.labels[square.city("B")].center()
    square.drag((name.x(), name.y()), (9, 3))
    assert square.bench.board.survey.labels[square.city("B")].center().toTuple() == near((9, 3))
    before = square.blueprint
    square.drag("F", (9, 9), let_go=False)
    square.keys(Key.Key_Escape)
    QTest.mouseRelease(square.handle, LEFT, pos=square.pixel((9, 9)))
    assert square.blueprint is before
    square.drag("F", (17.8, 6))
    assert place_of(square.blueprint, square.city("F")) == near((17.8, 6))
    assert square.blueprint.sketch.size == (20, 12)


def test_all_can_be_done_by_keyboard(maker):
    left, right, up, down, enter, space = (
        getattr(Key, f"Key_{name}") for name in ("Left", "Right", "Up", "Down", "Return", "Space")
    )
    maker.keys(Key.Key_F6, enter, "Ash", enter, *[right] * 8, enter, "Birch", enter)
    maker.keys(*[down] * 6, enter, "Cedar", enter)
    maker.keys("c", space, *[left] * 4, space, Key.Key_F2, "Alder", enter)
    assert [city.name for city in maker.board.cities] == ["Alder", "Birch", "Cedar"]
    assert [place_of(maker.blueprint, city) for city in range(3)] == [(7, 6), (13, 6), (13, 9)]
    maker.keys("n", space, up, up, space)
    assert maker.blueprint.sketch.labels[0][1] < -0.3
    maker.keys(Key.Key_2, held=CTRL)
    maker.keys(space, *[right] * 4, *[up] * 4, *[left] * 4, space)
    assert len(maker.blueprint.sketch.shores) == 1
    maker.keys(Key.Key_3, held=CTRL)
    maker.keys("c", enter, "c", enter, "4", enter, "c", enter, "r", space, right, right, space)
    assert [(maker.board.title(route), route.length) for route in maker.board.routes] == [
        ("Birch – Cedar", 4),
        ("Cedar – Alder", 6),
    ]
    assert any(maker.blueprint.sketch.bends)
    maker.keys(Key.Key_Delete)
    assert len(maker.board.routes) == 1


def test_shores_are_drawn_and_rubbed_out(maker):
    maker.step("Land")
    maker.drag((2, 2), (16, 2), (16, 10), (2, 10))
    d.click(maker.window, "Pen: Water")
    for corner in (7, 5), (11, 5), (9, 8), (7, 5):
        maker.click(corner)
    island, _ = maker.blueprint.sketch.shores
    d.click(maker.window, "Pen: Rub out")
    maker.click((9, 6))
    assert maker.blueprint.sketch.shores == (island,)
    d.click(maker.window, "Larger board")
    d.click(maker.window, "Fit the board")
    d.until(lambda: maker.blueprint.sketch.size == pytest.approx((17.5, 12), abs=1))


def test_undo_takes_back_corners_one_by_one_and_escape_only_lets_go(square):
    before, pen = square.blueprint, square.bench.tools.pen
    square.step("Land")
    for corner in (1, 1), (10, 1), (14, 10):
        square.click(corner)
    square.keys(Key.Key_Z, Key.Key_Z, held=CTRL)
    d.click(square.window, "Redo")
    assert square.blueprint is before and pen.corners == (near((1, 1)), near((10, 1)))
    square.keys(*[Key.Key_Escape] * 3)
    assert not pen.corners
    d.click(square.window, "Undo")
    assert len(square.board.routes) == 3


def test_what_is_taken_away_is_told(square):
    def told():
        return square.bench.message.text()

    square.step("Tickets")
    square.drag("A", "F")
    d.click(square.window, "Add")
    square.step("Land")
    square.drag((1, 1), (10, 1), (10, 9), (1, 9))
    d.click(square.window, "All land")
    assert told() == "Every island, lake and sea is rubbed out. Undo brings them back."
    square.step("Cities")
    square.click("A")
    square.keys(Key.Key_Delete)
    assert told() == "Applegate is deleted, with 2 routes and 1 ticket. Undo brings them back."


def test_two_cities_that_are_clicked_fill_the_form_of_a_ticket_which_a_fair_set_replaces(square):
    square.step("Tickets")
    square.click("F")
    square.click("A")
    d.click(square.window, "Add")
    assert [square.board.title(ticket) for ticket in square.board.tickets] == ["Foxhollow – Applegate"]
    d.click(square.window, "Make a fair set")
    d.until(lambda: "replaced the 1 ticket that you had. Undo brings it back" in square.bench.message.text())


def test_no_typing_is_lost_on_the_cities_step(maker):
    field = d.find(maker.window, "Add a town", QLineEdit)
    maker.add_city("Oz", (4, 4))
    maker.keys("Crnxville", Key.Key_Return)
    d.until(lambda: "No town called “Crnxville”" in d.words(maker.window))
    maker.click((9, 4))
    maker.keys(Key.Key_Return)
    assert [city.name for city in maker.board.cities] == ["Oz", "Crnxville"]
    assert "No town" not in d.words(maker.window) and not field.text()
    maker.step("Land")
    maker.step("Cities")
    assert field.hasFocus()


def test_long_names_are_not_cut_short_unseen(maker):
    maker.click((4, 4))
    maker.keys("W" * 41)
    assert maker.bench.message.text() == "There is room for only 40 letters here."
    maker.keys(Key.Key_Return)
    maker.add_network({"Oz": (12, 8)}, "WO")
    assert "Oz" in d.words(maker.window).splitlines()
    maker.step("Cities")
    maker.click("O")
    d.click(maker.window, "Tidy its name")
    assert maker.bench.message.text() == "The name is tidy already."


def test_a_clash_shows_on_the_map_and_laying_out_mends_it(square):
    square.click(square.middle("A", "E"))
    square.keys("5")
    assert "There is too little room for the cars of the route Applegate – Elfwick." in square.problems()
    assert Spot("route", 1) in square.bench.board.marked("notes")
    square.click(square.middle("A", "B"))
    square.keys("6")
    assert (
        square.problems()[1] == "Some things are a little close together. “Lay it out” tidies them for you."
    )
    assert not square.bench.board.marked("faults")
    before = square.blueprint
    d.click(square.window, "Lay it out")
    square.keys(Key.Key_Escape)
    assert square.blueprint is before and not d.sheet(square.window)
    for step in ("Finish", "Routes", "Tickets", "Land", "Cities"):
        d.click(square.window, f"Step: {step}")
        assert [each.text() for each in d.shown(square.window, QPushButton)].count("Lay it out") == 1
    d.click(square.window, "Mend it: Lay it out")
    d.until(lambda: square.blueprint is not before)
    square.problems()
    assert not any(overlaps(square.bench.board.drawn))
    assert not [words for words in square.problems() if "room" in words or "close" in words]
    assert square.bench.message.text().startswith("It is laid out")
    square.bench.lay_out()
    d.until(lambda: square.bench.message.text() == "That found nothing to change.")


def test_the_numbers_follow_the_map_until_they_are_set(square):
    square.step("Finish")
    cars = d.find(square.window, "Cars", QSpinBox)
    small = cars.value()
    square.step("Cities")
    square.add_network({name: TOWNS[name] for name in ("Gingerbury", "Lantern")}, "FG BG GL FL BL")
    assert small < cars.value() == square.board.terms.cars
    square.step("Finish")
    cars.setFocus()
    cars.selectAll()
    square.keys("30", Key.Key_Return)
    square.step("Routes")
    square.drag("E", "L")
    square.make_tickets()
    assert square.board.terms.cars == 30


def test_a_dragged_city_is_painted_where_it_is_held_and_undo_leaves_no_trace(square):
    def picture(canvas):
        canvas.sharpen()
        return canvas.viewport().grab().toImage()

    def difference(*pictures):
        one, other = (np.frombuffer(each.constBits(), np.uint8).astype(int) for each in pictures)
        return abs(one - other).max()

    canvas = square.bench.board
    d.paint_again(square.window)
    square.step("Cities")
    before = picture(canvas)
    square.drag("F", (10, 8), let_go=False)
    aloft = picture(canvas)
    QTest.mouseRelease(square.handle, LEFT, pos=square.pixel((10, 8)))
    assert difference(picture(canvas), before) > 100
    square.keys(Key.Key_Z, held=CTRL)
    square.keys(Key.Key_Escape)
    QTest.mouseMove(square.handle, QPoint(5, 5))
    there, here = (canvas.pixel_at(point) for point in ((10, 8), TOWNS["Foxhollow"]))
    assert aloft.pixelColor(there).getRgb() == pytest.approx(before.pixelColor(here).getRgb(), abs=40)
    assert aloft.pixelColor(here).lightness() > before.pixelColor(here).lightness() + 50
    assert difference(picture(canvas), before) < 40


def test_the_true_coast_says_that_it_took_a_drawn_lake(window):
    window.setUpdatesEnabled(False)
    maker = Maker(window).copy("Aegean")
    width, height = maker.blueprint.sketch.size
    lake = land.add_water(maker.blueprint, loop(0.9 * width, 0.4 * height, 0.8, 0.6))
    maker.bench.workpiece.change("A lake", lake)
    maker.step("Land")
    d.click(window, "True coast")
    d.until(lambda: "The shores that you drew are gone" in maker.bench.message.text())
