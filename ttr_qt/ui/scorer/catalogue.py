"""Every route, city or ticket of the map, as a list to search and to tick."""

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ttr_qt.engine import Board
from ttr_qt.text import fold
from ttr_qt.ui.art.colors import card_color, color_name
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.art.tickets import CLARET, LONG_BLUE
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.screen import Screen
from ttr_qt.ui.scorer.draft import Draft, Part
from ttr_qt.ui.words import cars_words, points_words

_ROW = 30
_THING = Qt.ItemDataRole.UserRole


def title_of(board: Board, part: Part, thing: int) -> str:
    if part == "stations":
        return board.cities[thing].name
    return board.title(board.routes[thing] if part == "routes" else board.tickets[thing])


class Catalogue(QListWidget):
    toggled = Signal(int)
    pointed = Signal(object)
    """The current thing, or None."""

    def __init__(self, page: Screen, draft: Draft) -> None:
        super().__init__(page)
        self.draft = draft
        self.part: Part = "routes"
        self.setItemDelegate(_Entry(self))
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setStyleSheet(
            f"QListWidget {{ border: 1px solid {theme.BRASS_DARK.name()}; border-radius: 5px; }}"
        )
        self.itemClicked.connect(self._toggle)
        self.currentItemChanged.connect(lambda item: self.pointed.emit(item and item.data(_THING)))

    def list_things(self, part: Part, search: str) -> None:
        """Those whose cities match every word typed, whatever the accents, in the order of the alphabet."""
        # As the old rows go, Qt makes each current in turn, but their numbers may now mean other things.
        with QSignalBlocker(self):
            self.clear()
        self.pointed.emit(None)
        self.part, board = part, self.draft.map.board
        things = {"routes": board.routes, "stations": board.cities, "tickets": board.tickets}[part]
        titles = sorted((fold(title_of(board, part, thing)), thing) for thing in range(len(things)))
        words = [fold(word) for word in search.split()]
        for title, thing in titles:
            left_out = (
                part == "tickets"
                and board.tickets[thing].kind == "extra"
                and not self.draft.rules.extra_tickets
            )
            if not left_out and all(word in title for word in words):
                QListWidgetItem(title_of(board, part, thing), self).setData(_THING, thing)
        if words:
            self.setCurrentRow(0)
        self.show_owners(self.draft)

    def show_owners(self, draft: Draft) -> None:
        self.draft, board = draft, draft.map.board
        for item in map(self.item, range(self.count())):
            thing = item.data(_THING)
            words = [item.text()]
            if self.part == "routes":
                words += [color_name(board.routes[thing].color), cars_words(board.routes[thing].length)]
            elif self.part == "tickets":
                words.append(points_words(board.tickets[thing].points))
            words += [owner.name for owner in draft.owners(self.part, thing)]
            item.setData(Qt.ItemDataRole.AccessibleTextRole, ", ".join(words))
        self.viewport().update()

    def toggle_current(self) -> None:
        if self.currentRow() >= 0:
            self._toggle(self.currentItem())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.toggle_current()
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        self.toggled.emit(item.data(_THING))


class _Entry(QStyledItemDelegate):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._catalogue = catalogue

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, scale_of(self._catalogue).pixels(_ROW))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        catalogue, thing = self._catalogue, index.data(_THING)
        rect, owners = scale_of(catalogue).measure(option.rect), catalogue.draft.owners(catalogue.part, thing)
        painter.save()
        scale_of(catalogue).prepare(painter)
        if index == catalogue.currentIndex():
            edge = theme.INK if catalogue.hasFocus() else theme.BRASS
            plate(painter, grown(rect, -1.5), theme.BRASS_LIGHT, edge, line=1.5)
        elif option.state & QStyle.StateFlag.State_MouseOver or index.row() % 2:
            hovered = option.state & QStyle.StateFlag.State_MouseOver
            plate(painter, rect, theme.PAPER_DARK if hovered else theme.PAPER, radius=0)
        y = rect.center().y()
        if not owners:
            plate(painter, around(QPointF(18, y), 15, 15), theme.PAPER_LIGHT, theme.BRASS_DARK, radius=7.5)
        for place, owner in enumerate(owners):
            paint_badge(painter, around(QPointF(18 + place * 18, y), 22, 22), owner.color)
        words = rect.adjusted(36 + 18 * max(0, len(owners) - 1), 0, -56, 0)
        write(painter, words, index.data(), "label" if owners else "body", 14, theme.INK)
        self._paint_worth(painter, around(QPointF(rect.right() - 29, y), 44, 20), thing)
        painter.restore()

    def _paint_worth(self, painter: QPainter, chip: QRectF, thing: int) -> None:
        board, part = self._catalogue.draft.map.board, self._catalogue.part
        if part == "routes":
            route = board.routes[thing]
            color = card_color(route.color)
            plate(painter, chip, color, theme.INK_SOFT, radius=3, line=0.8)
            if route.color is not None:
                paint_symbol(
                    painter, around(chip.center() - QPointF(9, 0), 12, 12), route.color, theme.ink_on(color)
                )
            write(
                painter,
                chip.adjusted(18, 0, 0, 0),
                str(route.length),
                "label",
                14,
                theme.ink_on(color),
                CENTER,
            )
        elif part == "tickets":
            ticket = board.tickets[thing]
            color = LONG_BLUE if ticket.kind == "long" else CLARET
            plate(painter, chip.adjusted(8, 0, 0, 0), color, radius=10)
            write(
                painter, chip.adjusted(8, 0, 0, 0), str(ticket.points), "label", 14, theme.PAPER_LIGHT, CENTER
            )
