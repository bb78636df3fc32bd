"""Every route, city or ticket of the map, as a list to search and to tick."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from ttr_qt.engine import Board, Route, Ticket
from ttr_qt.ui.art.colors import card_color, color_name
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.art.tickets import CLARET, LONG_BLUE
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.actions import Action
from ttr_qt.ui.kit.drawing import CENTER, around, grown, plate, write, write_wrapped
from ttr_qt.ui.kit.language import city_words, listed, tr, worded
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.kit.search import Findable, SearchList, answers_to
from ttr_qt.ui.lobby.ticket_words import set_title
from ttr_qt.ui.scorer.draft import Draft, Part
from ttr_qt.ui.words import also_called, cars_words, other_names, points_words

_ROW, _EXPLANATION = 30, 84


def title_of(board: Board, part: Part, thing: int) -> str:
    if part == "stations":
        return city_words(board.cities[thing].name)
    return worded(board.title(board.routes[thing] if part == "routes" else board.tickets[thing]))


def _entries(draft: Draft, part: Part) -> list[Findable]:
    board = draft.map.board
    if part == "stations":
        return [
            Findable(index, city_words(city.name), other_names=also_called(city))
            for index, city in enumerate(board.cities)
        ]
    if part == "routes":
        return [
            Findable(
                index,
                worded(board.title(route)),
                _route_words(board, index),
                other_names=other_names(board, route),
            )
            for index, route in enumerate(board.routes)
        ]
    # Most families have only the one box, so its tickets head a list of every set's.
    own = set(board.printed.tickets) if draft.mixed else set()
    return [
        Findable(
            index,
            worded(board.title(ticket)),
            points_words(ticket.points),
            first=ticket in own,
            other_names=other_names(board, ticket),
        )
        for index, ticket in enumerate(board.tickets)
        if ticket.kind != "extra" or draft.rules.extra_tickets
    ]


def _route_words(board: Board, index: int) -> str:
    route = board.routes[index]
    return ", ".join(filter(None, (color_name(route.color), cars_words(route.length), _mark(board, index))))


def _mark(board: Board, index: int) -> str:
    """What else tells a track from those beside it, if its colour and length do not."""
    route = board.routes[index]
    beside = (board.routes[each] for each in board.parallels[index])
    if not any(each != route and (each.color, each.length) == (route.color, route.length) for each in beside):
        return ""
    return tr("tunnel") if route.tunnel else tr("ferry") if route.locomotives else ""


class Catalogue(SearchList):
    def __init__(self, draft: Draft) -> None:
        super().__init__(Action.SEARCH.label, tr("Type a city or two to find them"), suggests=False)
        self.draft = draft
        self.part: Part = "routes"
        self.field.setFont(theme.font("body"))
        self.list.setItemDelegate(_Rows(self))
        self.list.setUniformItemSizes(True)
        self.list.setStyleSheet(
            f"QListWidget {{ border: 1px solid {theme.BRASS_DARK.name()}; border-radius: 5px; }}"
        )
        self.list.pointed_at.connect(self._let_go)
        self.picked.connect(self.field.selectAll)
        self.field.textChanged.connect(lambda: self.show_owners(self.draft))

    def list_things(self, draft: Draft, part: Part) -> None:
        self.field.clear()
        self.draft, self.part = draft, part
        self.show_entries(_entries(draft, part))
        self.show_owners(draft)

    def show_owners(self, draft: Draft) -> None:
        """The list stays where it has been scrolled to."""
        self.draft = draft
        for row, entry in enumerate(self.found):
            self.list.item(row).setData(Qt.ItemDataRole.AccessibleTextRole, self.describe(entry))
        self.list.viewport().update()

    def describe(self, entry: Findable) -> str:
        owners = (owner.name for owner in self.draft.owners(self.part, entry.index))
        return ", ".join((super().describe(entry), *owners))

    def why_nothing(self, typed: str) -> str:
        board = self.draft.map.board

        def has(tickets: Iterable[Ticket]) -> bool:
            return any(
                answers_to(typed, worded(board.title(each)), other_names(board, each)) for each in tickets
            )

        if self.part == "tickets" and has(board.tickets):
            return tr("That is one of this set’s optional tickets. Add them in “Map and rules”.")
        if self.part == "tickets" and (
            sets := [set_title(each) for each in board.sets.values() if has(each.tickets)]
        ):
            words = tr(
                "Not in this set, but in {sets}. In “Map and rules”, choose the set or “Any printed ticket”."
            )
            return words.format(sets=listed(sets))
        others = [name for city in board.cities for name in also_called(city)]
        if self.part == "stations" or not answers_to(
            typed, "–".join(city_words(city.name) for city in board.cities), others
        ):
            return super().why_nothing(typed)
        return (
            tr("The map has no such route.") if self.part == "routes" else tr("The map has no such ticket.")
        )

    def _let_go(self, row: int) -> None:
        """A pointer that only crossed the list leaves nothing lit on the map."""
        if row < 0 and not self.field.text():
            self.list.setCurrentRow(-1)


class _Rows(QStyledItemDelegate):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._catalogue = catalogue

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, scale_of(self._catalogue).pixels(_ROW if self._catalogue.found else _EXPLANATION))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        catalogue, scale = self._catalogue, scale_of(self._catalogue)
        painter.save()
        scale.prepare(painter)
        if catalogue.found:
            self._paint_entry(painter, scale.measure(option.rect), index.row())
        else:
            write_wrapped(
                painter, grown(scale.measure(option.rect), -6), index.data(), "body", 14, theme.INK_SOFT
            )
        painter.restore()

    def _paint_entry(self, painter: QPainter, rect: QRectF, row: int) -> None:
        catalogue, entry, y = self._catalogue, self._catalogue.found[row], rect.center().y()
        owners = catalogue.draft.owners(catalogue.part, entry.index)
        if row == catalogue.list.currentRow():
            plate(painter, grown(rect, -1.5), theme.BRASS_LIGHT, theme.BRASS, line=1.5)
        elif row % 2:
            plate(painter, rect, theme.PAPER, radius=0)
        if not owners:
            plate(painter, around(QPointF(18, y), 15, 15), theme.PAPER_LIGHT, theme.BRASS_DARK, radius=7.5)
        for place, owner in enumerate(owners):
            paint_badge(painter, around(QPointF(18 + place * 18, y), 22, 22), owner.color)
        words = rect.adjusted(36 + 18 * max(0, len(owners) - 1), 0, -56, 0)
        board, chip = catalogue.draft.map.board, around(QPointF(rect.right() - 29, y), 44, 20)
        mark = _mark(board, entry.index) if catalogue.part == "routes" else ""
        text = f"{entry.text}, {mark}" if mark else entry.text
        write(painter, words, text, "label" if owners else "body", 14, theme.INK)
        if catalogue.part == "routes":
            _paint_length(painter, chip, board.routes[entry.index])
        elif catalogue.part == "tickets":
            _paint_points(painter, chip.adjusted(8, 0, 0, 0), board.tickets[entry.index])


def _paint_length(painter: QPainter, chip: QRectF, route: Route) -> None:
    color = card_color(route.color)
    plate(painter, chip, color, theme.INK_SOFT, radius=3, line=0.8)
    if route.color is not None:
        paint_symbol(painter, around(chip.center() - QPointF(9, 0), 12, 12), route.color, theme.ink_on(color))
    write(painter, chip.adjusted(18, 0, 0, 0), str(route.length), "label", 14, theme.ink_on(color), CENTER)


def _paint_points(painter: QPainter, chip: QRectF, ticket: Ticket) -> None:
    plate(painter, chip, LONG_BLUE if ticket.kind == "long" else CLARET, radius=10)
    write(painter, chip, str(ticket.points), "label", 14, theme.PAPER_LIGHT, CENTER)
