"""The lists beside the board: the moves so far, and the chat."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from ttr_qt.engine import Board, Event
from ttr_qt.engine import events as ev
from ttr_qt.table.room import CHAT_LIMIT, ChatLine, Color, Place
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import plain_tooltip, theme
from ttr_qt.ui.kit.drawing import Ruler, paint_heading
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import ENTER
from ttr_qt.ui.kit.wrapping import Wrapping
from ttr_qt.ui.table.flights import picture_of
from ttr_qt.ui.table.log_lines import Draw, Line, describe, describe_draws
from ttr_qt.ui.table.remarks import MoveCount, Remark

HEADING = 18
_BROWSING = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


class PointingList(QListWidget):
    """Says which row the mouse or the keyboard is on. Letters pass through it, to work as commands."""

    pointed_at = Signal(int)
    """A row, or -1 for none."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setStyleSheet(
            f"QListWidget {{ background: transparent; color: {theme.ON_PANEL.name()}; outline: none; }}"
            f"QListWidget::item {{ padding: 1px 0; border-radius: 4px; }}"
            f"QListWidget::item:hover, QListWidget::item:focus {{ background: {theme.PANEL_LIGHT.name()}; }}"
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _BROWSING:
            super().keyPressEvent(event)
            self.pointed_at.emit(self.currentRow())
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointed_at.emit(self.indexAt(event.position().toPoint()).row())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointed_at.emit(-1)
        return super().viewportEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit(self.currentRow())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed_at.emit(-1)


class Column(QWidget):
    """A heading over a list."""

    def __init__(self, ruler: Ruler, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.ruler = ruler
        self.title = title
        self.note = ""
        self.list = PointingList(title, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.ruler.measure(self.rect())
        self.ruler.place(self.list, 0, HEADING, room.width(), room.height() - HEADING)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.ruler.painting(self) as (painter, rect):
            rect.setHeight(HEADING)
            paint_heading(painter, rect.adjusted(3, 0, -3, 0), self.title, self.note)


class _Transcript(Column):
    """Lines with their speakers' badges. It follows the newest, unless the reader has scrolled back."""

    def __init__(self, ruler: Ruler, title: str, parent: QWidget) -> None:
        super().__init__(ruler, title, parent)
        self._badges: dict[Color, QIcon] = {}
        self._following = True
        self.list.setWordWrap(True)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerItem)
        self.list.verticalScrollBar().rangeChanged.connect(self._follow)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)

    def append(self, text: str, color: Color | None) -> QListWidgetItem:
        item = QListWidgetItem(text)
        if color is None:
            item.setForeground(theme.BRASS_LIGHT)
        else:
            if color not in self._badges:
                badge = picture_of(lambda painter, rect: paint_badge(painter, rect, color), 96, 1, 1)
                self._badges[color] = QIcon(badge)
            item.setIcon(self._badges[color])
        self.list.addItem(item)
        return item

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.list.setFont(self.ruler.font("body", 11))
        self.list.setIconSize(QSize(self.ruler.pixels(14), self.ruler.pixels(14)))
        super().resizeEvent(event)

    def _follow(self, _: int, end: int) -> None:
        if self._following:
            self.list.verticalScrollBar().setValue(end)

    def _scrolled(self, position: int) -> None:
        self._following = position == self.list.verticalScrollBar().maximum()


class Log(_Transcript):
    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(ruler, tr("Moves"), parent)
        self._start_again(())

    def _start_again(self, remarks: tuple[Remark, ...]) -> None:
        self.lines: list[Line] = []
        self._told: tuple[Event, ...] = ()
        self._first_draw: Draw | None = None
        self._count = MoveCount()
        self._remarks, self._unsaid = remarks, list(remarks)
        self.list.clear()

    def show_history(
        self, history: tuple[Event, ...], board: Board, places: Sequence[Place], remarks: tuple[Remark, ...]
    ) -> None:
        if history[: len(self._told)] != self._told or remarks != self._remarks:
            self._start_again(remarks)
        names = [place.name for place in places]
        for event in history[len(self._told) :]:
            before = self._count.moves
            self._count.hear(event)
            if self._count.moves > before or isinstance(event, ev.TurnStarted | ev.GameEnded):
                self._remark(before)
            if isinstance(event, Draw) and self._first_draw:
                self.lines.pop()
                self.list.takeItem(len(self.lines))
                line: Line | None = describe_draws([self._first_draw, event], names)
            else:
                line = describe(event, board, names)
            if line is not None or isinstance(event, ev.TurnStarted):
                self._first_draw = event if isinstance(event, Draw) else None
            if line is not None:
                self.lines.append(line)
                self.append(line.text, None if line.seat is None else places[line.seat].color)
        self._told = history

    def _remark(self, moves: int) -> None:
        while self._unsaid and self._unsaid[0].after <= moves:
            self._first_draw = None
            self.lines.append(Line(None, self._unsaid.pop(0).text))
            self.append(self.lines[-1].text, None)

    def browse(self) -> None:
        self.list.setCurrentRow(self.list.count() - 1)
        self.list.setFocus()


class Chat(_Transcript):
    said = Signal(str)
    finished = Signal()
    """Enter was pressed, so the keys can be commands again."""

    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(ruler, tr("Chat"), parent)
        self._lines: tuple[ChatLine, ...] = ()
        self.entry = QLineEdit(self, maxLength=CHAT_LIMIT)
        self.speak_as(None)
        self.list.setItemDelegate(Wrapping(self.list))
        # One line can be taller than the list.
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.entry.setAccessibleName(tr("Chat message"))
        self.entry.setStyleSheet("min-height: 0; padding: 0 4px;")
        self.entry.returnPressed.connect(self._send)

    def speak_as(self, name: str | None) -> None:
        """The name is for a computer that several people share."""
        words = tr("Say something (C)") if name is None else tr("Speak as {name} (C)").format(name=name)
        self.entry.setPlaceholderText(words)

    def show_lines(self, lines: tuple[ChatLine, ...], places: Sequence[Place]) -> bool:
        """Whether anything new was said."""
        if lines == self._lines:
            return False
        self._lines = lines
        self.list.clear()
        for line in lines:
            seated = line.seat is not None and line.seat < len(places)
            color = places[line.seat].color if line.seat is not None and seated else None
            self.append(f"{line.name}: {line.text}", color).setToolTip(plain_tooltip(line.text))
        return bool(lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.ruler.measure(self.rect())
        self.entry.setFont(self.ruler.font("body", 12))
        self.ruler.place(self.list, 0, HEADING, room.width(), room.height() - HEADING - 27)
        self.ruler.place(self.entry, 1, room.height() - 25, room.width() - 2, 24)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The Enter that sends a line must not go on to confirm a move.
        event.setAccepted(event.key() in ENTER)

    def _send(self) -> None:
        text = self.entry.text().strip()
        self.entry.clear()
        self.finished.emit()
        if text:
            self.said.emit(text)
