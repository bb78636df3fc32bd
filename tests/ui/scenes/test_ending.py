from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from tests.ui.fitting import cut_off, shrink
from tests.ui.hands import leave_the_board_unpainted
from tests.ui.input.tree import faults
from tests.ui.scenes.ending import scenes
from ttr_qt.ui.kit import Button, Sheet


@pytest.mark.long
def test_every_control_has_a_name_and_a_place_of_its_own(qtbot, announced):
    news = {"scoring-routes": "Every route has scored", "results": " wins! ", "replay": " claimed "}
    for name, screen in scenes():
        leave_the_board_unpainted(screen)
        screen.resize(1280, 720)
        screen.show()
        QApplication.processEvents()
        page = next((each for each in screen.findChildren(Sheet) if each.isVisible()), screen)
        controls = [
            each
            for each in page.findChildren(QWidget)
            if each.isVisible() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        ]
        assert controls, name
        assert not list(faults(screen)), name
        assert news.pop(name, "") in "\n".join(announced), name
        announced.clear()
        buttons = [each for each in controls if isinstance(each, Button)]
        places = [each.rect().translated(each.mapTo(screen, each.rect().topLeft())) for each in buttons]
        assert all(screen.rect().contains(place) for place in places), name
        assert not any(one.intersects(other) for one, other in combinations(places, 2)), name
        assert all(
            each.fontMetrics().horizontalAdvance(each.text()) < each.width() - 8 for each in buttons
        ), name
        shrink(screen)
        assert not list(cut_off(screen)), name
        screen.close()
        screen.deleteLater()
    assert not news
