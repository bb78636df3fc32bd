"""Every game in the list, on one sheet."""

from collections.abc import Callable

from PySide6.QtCore import QTimer, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.ui.home.game_list import GameList
from ttr_qt.ui.home.game_stub import STUB_HEIGHT
from ttr_qt.ui.kit import Button, Scroller, Sheet, column, row
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.text_size import room_for_rows

_GAP = 4
_IN_SIGHT = 5
_NEAR = 25
"""Only so many rows exist on either side of those in sight, as hundreds would hold the window."""


class _Ground(QWidget):
    """As tall as all the rows would be."""

    def __init__(self, resized: Callable[[], object]) -> None:
        super().__init__()
        self._resized = resized

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized()


class AllGames(Sheet):
    def __init__(self, parent: QWidget, games: GameList) -> None:
        """Opens at once, and follows the list."""
        super().__init__(parent, tr("All games"), width=680)
        self._list = games
        self._rows: dict[int, QWidget] = {}
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._follow_scrolling)
        self._ground = _Ground(self._arrange)
        self._scroller = Scroller(column(self._ground, None, spacing=0))
        self._scroller.verticalScrollBar().valueChanged.connect(self._follow_scrolling)
        self.body.addWidget(self._scroller)
        self._close = self.add_button(tr("Close"), kind="quiet")
        games.changed.connect(self._fill)
        games.chosen.connect(self.dismiss)
        self._fill()
        self.open(self._add_row(0))

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        if (focus := QApplication.focusWidget()) is not None and self._ground.isAncestorOf(focus):
            self._scroller.ensureWidgetVisible(focus)
        return moved

    @Slot()
    def _fill(self) -> None:
        if not (count := len(self._list.games)):
            self.dismiss()
            return
        if (focused := self._line_with_focus()) is not None:
            # Left to itself, the keyboard would walk down the rows as they go, and the list would scroll.
            self._close.setFocus()
        for line in list(self._rows):
            self._drop_row(line)
        self._ground.setFixedHeight(count * (STUB_HEIGHT + _GAP))
        self._scroller.setFixedHeight(room_for_rows(count, _IN_SIGHT, STUB_HEIGHT + _GAP))
        if focused is not None:
            self._add_row(min(focused, count - 1)).setFocus()
        self._soon.start()

    @Slot()
    def _follow_scrolling(self) -> None:
        """Makes a few rows at a time, beginning with those in sight."""
        count = len(self._list.games)
        middle = self._scroller.verticalScrollBar().value() * count // self._ground.height() + _IN_SIGHT // 2
        near = set(range(max(0, middle - _NEAR), min(count, middle + _NEAR)))
        for line in self._rows.keys() - near - {self._line_with_focus()}:
            self._drop_row(line)
        for line in sorted(near - self._rows.keys(), key=lambda line: abs(line - middle))[: _IN_SIGHT + 2]:
            self._add_row(line)
            self._soon.start()
        self._arrange()

    def _line_with_focus(self) -> int | None:
        focus = self.window().focusWidget()
        return next((line for line, each in self._rows.items() if focus and each.isAncestorOf(focus)), None)

    def _add_row(self, line: int) -> Button:
        self._rows[line] = parts = QWidget(self._ground)
        stub = self._list.stub(game := self._list.games[line])
        stub.setFixedHeight(STUB_HEIGHT)
        name, remove = Button(tr("Name…"), "quiet"), Button(tr("Remove…"), "quiet")
        name.clicked.connect(stub.name_wanted)
        remove.clicked.connect(stub.removal_wanted)
        name.setEnabled(not game.unreadable)
        for button in (name, remove):
            button.setAccessibleName(f"{button.text()} {stub.accessibleName()}")
        parts.setLayout(layout := row(stub, column(name, remove, spacing=0), spacing=_GAP))
        layout.setStretch(0, 1)
        scale_of(self).apply(parts)
        parts.show()
        return stub

    def _drop_row(self, line: int) -> None:
        self._rows[line].hide()
        self._rows.pop(line).deleteLater()

    def _arrange(self) -> None:
        """Tab and a screen reader, too, go from top to bottom."""
        pitch, before = self._ground.height() / max(1, len(self._list.games)), self._close
        for line, parts in sorted(self._rows.items()):
            parts.setGeometry(0, round(line * pitch), self._ground.width(), round(pitch))
            parts.raise_()
            for button in parts.findChildren(Button):
                self.setTabOrder(before, button)
                before = button
