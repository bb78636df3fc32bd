from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from tests.ui import driving as d
from ttr_qt.ui.kit import column
from ttr_qt.ui.kit.screen import Screen


class Part(QWidget):
    painted = False

    def paintEvent(self, event):
        self.painted = True


def test_every_part_of_a_new_screen_comes_to_be_painted_though_one_goes_meanwhile(qtbot):
    screen, parts = Screen("A screen"), [Part() for _ in range(4)]
    qtbot.addWidget(screen)
    screen.setLayout(column(*parts))
    screen.resize(1280, 720)
    screen.show()
    screen.grab()
    assert not any(part.painted for part in parts)
    delete(parts.pop(1))
    d.until(lambda: all(part.painted for part in parts))
