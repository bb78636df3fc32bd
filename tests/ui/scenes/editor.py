"""The map editor, at each of its steps."""

from tests.ui import driving as d
from tests.ui.editor.making import Key, Maker
from ttr_qt.ui.kit.language import tr

LONG_TITLE = "The Enchanted Isles of Great-Aunt Agatha"
LONG_TOWN = "Llanfairpwllgwyngyllgogerychwyrndrobwll"


def scenes():
    window = d.open_window()
    maker = Maker(window)
    d.click(window, "Make a map")
    d.until(lambda: tr("The maps that you make will be here, finished or not.") in d.words(window))
    yield "my-maps-empty", window
    maker.begin().problems()
    yield "blank", window
    maker.click((8, 6))
    maker.keys("Castle")
    yield "naming", window
    maker.keys(Key.Key_Escape)
    d.click(window, "‹ My maps")
    maker.make_twelve_towns(LONG_TITLE).problems()
    yield "finish", window
    maker.save()
    for step in "Tickets", "Land", "Routes":
        maker.step(step)
        yield step.lower(), window
    maker.click(maker.middle("K", "L"))
    yield "route", window
    maker.step("Cities")
    maker.add_city(LONG_TOWN, (13, 4.4))
    maker.drag("Gingerbury", (10, 4))
    maker.problems()
    yield "faults", window
    maker.step("Routes")
    maker.drag("Llanfair", "Cobweb")
    d.click(window, "Ferry")
    yield "long-route", window
    maker.step("Cities")
    d.click(window, "Keys")
    yield "keys", window
    d.click(window, "OK")
    d.click(window, "Play it")
    d.find(window, "Host a table")
    yield "play", window
    d.click(window, "Cancel")
    maker.drag("Gingerbury", (11, 6))
    d.click(window, "‹ My maps")
    yield "leaving", window
    d.click(window, "Not now")
    d.until(lambda: tr("Changed since it was saved") in d.words(window))
    yield "my-maps", window
    maker.begin("Copy it").problems()
    maker.drag("Berlin", (14, 6.5), let_go=False)
    yield "dragging", window
    d.shut(window)
