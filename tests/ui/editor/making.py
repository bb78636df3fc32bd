"""Making maps as a player would, with the mouse and the keyboard on the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.ui import driving as d
from ttr_qt.ui.kit.language import tr

Key, Modifier, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton

TOWNS = {
    "Applegate": (3, 2.5),
    "Bramble": (7, 2),
    "Cobweb Cross": (11.5, 2.5),
    "Dragonmouth": (14.5, 2),
    "Elfwick": (2.5, 5.5),
    "Foxhollow": (6.5, 6),
    "Gingerbury": (11, 6),
    "Honeypot": (15, 6.5),
    "Inkwell": (4, 9.5),
    "Jellyby": (7, 10),
    "Kettle Bay": (11, 9),
    "Lantern": (15, 10),
}
ROUTES = "AB BC CD EF FG GH IJ JK KL AE BF CG DH EI FJ GK HL BG AF"
ISLAND = [(0.5, 0.5), (7, 0.2), (17, 0.3), (17.5, 6), (17, 11.8), (10, 10.8), (2, 11.8), (0.3, 6)]


class Maker:
    def __init__(self, window):
        self.window, self.handle = window, window.windowHandle()
        window.activateWindow()
        d.settle()

    @property
    def bench(self):
        return self.window.current.bench

    @property
    def blueprint(self):
        return self.bench.workpiece.blueprint

    @property
    def board(self):
        return self.blueprint.board

    def begin(self, button="Start a new map"):
        if d.showing(self.window) == "HomeScreen":
            d.click(self.window, "Make a map")
        d.click(self.window, button)
        return self.wait_for_bench()

    def copy(self, title):
        d.click(self.window, "Make a map")
        d.until(lambda: d.find(self.window, "Map", d.QComboBox).findText(title) >= 0)
        d.choose(self.window, "Map", title)
        return self.begin("Copy it")

    def wait_for_bench(self):
        d.until(lambda: d.showing(self.window) == "EditorScreen" and self.bench and not d.sheet(self.window))
        return self

    def step(self, name):
        d.click(self.window, f"{tr('Step')}: {tr(name)}")

    def city(self, name):
        return next(index for index, city in enumerate(self.board.cities) if city.name.startswith(name))

    def pixel(self, where):
        """Of a point on the board, or of the city whose name begins so."""
        canvas = self.bench.board
        point = canvas.drawn.cities[self.city(where)] if isinstance(where, str) else where
        return canvas.viewport().mapTo(self.window, canvas.pixel_at(point))

    def middle(self, a, b):
        """Of the first track between two cities."""
        point = self.bench.board.survey.middle(self.board.between(self.city(a), self.city(b))[0])
        return point.x(), point.y()

    def click(self, where):
        QTest.mouseClick(self.handle, LEFT, pos=self.pixel(where))
        d.settle()

    def drag(self, start, *through, let_go=True):
        pixels = [self.pixel(each) for each in (start, *through)]
        QTest.mousePress(self.handle, LEFT, pos=pixels[0])
        for pixel in ((pixels[0] + pixels[1]) / 2, *pixels[1:]):
            QTest.mouseMove(self.handle, pixel)
        if let_go:
            QTest.mouseRelease(self.handle, LEFT, pos=pixels[-1])
        d.settle()

    def keys(self, *keys, held=Modifier.NoModifier):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                QTest.keyClick(self.handle, each, held)
            d.settle()

    def add_city(self, name, at):
        self.click(at)
        assert d.find(self.window, "The city’s name", QLineEdit).hasFocus()
        self.keys(name, Key.Key_Return)

    def add_network(self, towns=TOWNS, routes=ROUTES):
        for name, at in towns.items():
            self.add_city(name, at)
        self.step("Routes")
        for a, b in routes.split():
            self.drag(a, b)

    def make_tickets(self):
        self.step("Tickets")
        d.click(self.window, "Make a fair set")
        d.until(lambda: self.board.tickets)

    def problems(self):
        """As they are listed, once the latest change has been checked."""
        problems = self.bench.problems
        d.until(lambda: problems.up_to_date)
        return [problems.list.item(row).text().removeprefix("• ") for row in range(problems.list.count())]

    def save(self):
        d.click(self.window, "Save")
        saved = tr("Saved. It is now on the list of maps, wherever you begin a game.")
        d.until(lambda: self.bench.message.text() == saved)

    def make_twelve_towns(self, title):
        self.begin()
        self.add_network()
        self.step("Land")
        self.drag(*ISLAND)
        self.step("Routes")
        for (a, b), button in ("BG", "Tunnel"), ("KL", "Ferry"), ("FG", "Add a twin"):
            self.click(self.middle(a, b))
            d.click(self.window, button)
        d.click(self.window, "Balance colours")
        self.make_tickets()
        self.step("Finish")
        d.enter(self.window, "Title", title)
        return self
