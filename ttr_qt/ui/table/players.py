"""A panel for each player, with everything that the others may know."""

from dataclasses import dataclass, replace
from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QEnterEvent, QPainter, QPen

from ttr_qt.engine import CARDS, Board, Cards, View
from ttr_qt.engine.ending import low_on_cars, still_to_play
from ttr_qt.engine.longest import longest_path
from ttr_qt.table.room import Place
from ttr_qt.ui.art.cards import paint_train_card
from ttr_qt.ui.art.colors import card_color, player_color_name
from ttr_qt.ui.art.pieces import paint_station, paint_wagon
from ttr_qt.ui.art.portraits import paint_player
from ttr_qt.ui.art.symbols import paint_symbol
from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.drawing import CENTER, RIGHT, around, grown, plate, text_width, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Painted
from ttr_qt.ui.table.gist import Gist, paint_gist, paint_stub
from ttr_qt.ui.table.log_lines import Line
from ttr_qt.ui.words import bot_title, cards_words, level_name, manner_words

longest_of = lru_cache(maxsize=32)(longest_path)


def path_length(board: Board, routes: tuple[int, ...]) -> int:
    return sum(board.routes[route].length for route in longest_of(board, routes))


@dataclass(frozen=True)
class Facts:
    place: Place
    note: str
    absent: bool
    """The note tells of it, and so must be seen."""
    acting: bool
    points: int
    cars: int
    low_on_cars: bool
    ending: str
    """Where the player stands as the end comes. Your own is in the top bar."""
    cards: int
    tickets: int
    stations: int | None
    longest: int | None
    """None where it earns nothing."""
    express: bool
    hand: Cards | None
    """Only a replay shows it."""


def facts_of(
    view: View, seat: int, place: Place, acting: bool, hand: Cards | None, you: bool, online: bool
) -> Facts:
    player, board = view.players[seat], view.board
    lengths = [path_length(board, each.routes) for each in view.players if board.terms.express_points]
    low, ending = seat in low_on_cars(view), ""
    if view.final_turns:
        ending = tr("1 turn left") if seat in still_to_play(view) else tr("finished")
    elif low:
        ending = tr("few cars")
    return Facts(
        place,
        _note(place, you=you, online=online),
        (online or not place.remote) and (place.stand_in or not place.connected),
        acting,
        player.points,
        player.cars,
        low,
        "" if you else ending,
        player.cards,
        player.tickets,
        board.terms.stations - len(player.stations) if board.terms.stations else None,
        lengths[seat] if lengths else None,
        bool(lengths) and 0 < lengths[seat] == max(lengths),
        hand,
    )


class PlayerPanel(Painted):
    pointed_at = Signal(bool)
    tip_wanted = Signal(str, str)
    """A title and a text. Qt's own tip would lie on the path that pointing here lights."""
    USUAL, WITH_HAND, LARGEST = 60, 82, 130
    """Its heights."""
    large = False
    """To be read across a room."""
    _facts: Facts | None = None
    _last_turn: Line | None = None

    def show_facts(self, facts: Facts, last_turn: Line | None) -> None:
        if (facts, last_turn) != (self._facts, self._last_turn):
            self._facts, self._last_turn = facts, last_turn
            self.setAccessibleName(". ".join(_spelled_out(facts)))
            self.setAccessibleDescription(last_turn.text if last_turn else "")
            self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or self._facts is None:
            return super().event(event)
        who, *lines = _spelled_out(self._facts)
        manner = manner_words(self._facts.place.bot or "").splitlines()
        self.tip_wanted.emit(who, "\n".join([*manner, *self.accessibleDescription().splitlines(), *lines]))
        return True

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(False)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if (facts := self._facts) is None:
            return
        rect, lit = rect.adjusted(1, 2, -1, -2), facts.acting
        if lit:
            plate(painter, rect, theme.PAPER, theme.BRASS_LIGHT, radius=6, line=2)
        else:
            plate(painter, rect, theme.PANEL_LIGHT, theme.faded(theme.BRASS, 0.35), radius=6)
        ink, alert = (theme.INK, theme.ALERT) if lit else (theme.ON_PANEL, theme.ALERT_ON_PANEL)
        if self.large:
            _paint_large(painter, rect, facts, ink, alert)
        else:
            _paint_usual(painter, rect, facts, ink, alert)
            _paint_news(painter, QRectF(39, 22, rect.right() - 44, 13), facts, self._last_turn, ink, alert)


def _paint_news(
    painter: QPainter, line: QRectF, facts: Facts, last_turn: Line | None, ink: QColor, alert: QColor
) -> None:
    """The last turn. An absence takes the place of its words."""
    gist = last_turn.gist if last_turn else None
    if facts.absent:
        gist = Gist("cards", facts.note, gist.cards if gist else ())
    if gist:
        ink = alert if facts.absent and not facts.place.connected else ink
        paint_gist(painter, line, replace(gist, points=0), facts.place.color, ink)


def _paint_usual(painter: QPainter, rect: QRectF, facts: Facts, ink: QColor, alert: QColor) -> None:
    points, soft = str(facts.points), theme.INK_SOFT if facts.acting else theme.ON_PANEL_SOFT
    line = QRectF(39, 4, rect.width() - 49 - text_width(points, "display", 20), 17)
    paint_player(painter, QRectF(6, 6, 28, 28), facts.place)
    write(painter, line, facts.place.name, "heading", 14, ink)
    line.adjust(text_width(facts.place.name, "heading", 14) + 5, 2, 0, 0)
    note = facts.ending or ("" if facts.absent else facts.note)
    if facts.place.bot and note == facts.note and text_width(note, "body", 9) > line.width():
        note = level_name(facts.place.bot)
    if text_width(note, "body", 9) <= line.width():
        write(painter, line, note, "body", 10, ink if facts.ending else soft)
    write(painter, QRectF(0, 2, rect.right() - 7, 21), points, "display", 20, ink, RIGHT)
    _paint_counts(painter, QRectF(6, 38, rect.width() - 8, 17), facts, ink, alert)
    shelf = QRectF(6, 57, rect.width() - 8, 20)
    if facts.hand is not None:
        _paint_hand(painter, shelf, facts.hand)
    elif rect.contains(shelf):
        pitch = min(12.0, (shelf.width() - 32) / max(1, facts.cards))
        for card in range(facts.cards):
            paint_train_card(painter, QRectF(shelf.left() + card * pitch, shelf.top(), 31, 20), None)


def _paint_large(painter: QPainter, rect: QRectF, facts: Facts, ink: QColor, alert: QColor) -> None:
    half = rect.height() * 0.44
    name, below = QRectF(8, 4, rect.width() - 12, half), rect.adjusted(7, half, -8, 0)
    paint_player(painter, around(QPointF(22, name.center().y()), 30, 30), facts.place)
    size = 28 if text_width(facts.place.name, "heading", 28) < name.width() - 36 else 21
    write(
        painter,
        name.adjusted(36, 0, 0, 0),
        facts.place.name,
        "heading",
        size,
        ink if facts.place.connected else alert,
    )
    write(painter, below, str(facts.points), "display", int(min(60, below.height() * 1.05)), ink, RIGHT)
    paint_wagon(painter, around(QPointF(26, below.center().y()), 36, 32), facts.place.color)
    write(
        painter,
        below.adjusted(42, 0, 0, 0),
        str(facts.cars),
        "label",
        26,
        alert if facts.low_on_cars else ink,
    )


def _paint_hand(painter: QPainter, shelf: QRectF, hand: Cards) -> None:
    pitch = shelf.width() / len(CARDS)
    for card in CARDS:
        chip, color = (
            QRectF(shelf.left() + card * pitch, shelf.top(), pitch - 1.5, shelf.height()),
            card_color(card),
        )
        if not hand[card]:
            plate(painter, chip, theme.faded(theme.PANEL_DARK, 0.25), radius=3)
            continue
        ink = theme.ink_on(color)
        plate(painter, chip, color, theme.faded(theme.INK, 0.6), radius=3, line=0.8)
        paint_symbol(painter, around(chip.center() - QPointF(5, 0), 10, 10), card, ink)
        write(
            painter, chip.adjusted(chip.width() / 2 - 1, 0, 0, 0), str(hand[card]), "label", 13, ink, CENTER
        )


def _paint_counts(painter: QPainter, line: QRectF, facts: Facts, ink: QColor, alert: QColor) -> None:
    brass = theme.BRASS_DARK if facts.acting else theme.BRASS_LIGHT
    step = line.width() / 172
    cars, cards, tickets, stations, longest = (
        QRectF(line.left() + at * step, line.top(), width, line.height())
        for at, width in ((0, 19), (41, 11), (74, 12), (108, 13), (137, 13))
    )
    if facts.low_on_cars:
        ring = cars.adjusted(-2.5, 0, text_width(str(facts.cars), "label", 12) + 6, 0)
        plate(painter, ring, None, alert, radius=4)
    paint_wagon(painter, cars, facts.place.color)
    _paint_cards(painter, cards, ink, theme.PAPER if facts.acting else theme.PANEL_LIGHT)
    paint_stub(painter, tickets, ink)
    if facts.stations is not None:
        paint_station(painter, stations, facts.place.color)
    if facts.express:
        plate(painter, longest.adjusted(-3, 0, 19, 0), theme.faded(theme.BRASS, 0.3), brass, radius=8)
    if facts.longest is not None:
        _paint_path(painter, longest, ink)
    for icon, count, color in (
        (cars, facts.cars, alert if facts.low_on_cars else ink),
        (cards, facts.cards, ink),
        (tickets, facts.tickets, ink),
        (stations, facts.stations, ink),
        (longest, facts.longest, ink),
    ):
        if count is not None:
            write(
                painter,
                QRectF(icon.right() + 2, icon.top(), 18, icon.height()),
                str(count),
                "label",
                12,
                color,
            )


def _paint_cards(painter: QPainter, rect: QRectF, ink: QColor, ground: QColor) -> None:
    for shift in (QPointF(1.3, -1.2), QPointF(-1.3, 1.2)):
        plate(painter, around(rect.center() + shift, 7, 10), ground, ink, radius=1.5, line=1.1)


def _paint_path(painter: QPainter, rect: QRectF, ink: QColor) -> None:
    stops = [rect.center() + QPointF(x, y) for x, y in ((-5, 3.5), (-1.5, -2), (1.5, 2), (5, -3.5))]
    painter.setPen(QPen(ink, 1.2))
    painter.drawPolyline(stops)
    for end in (stops[0], stops[-1]):
        plate(painter, grown(around(end, 0, 0), 1.8), ink, radius=1.8)


def _note(place: Place, *, you: bool, online: bool) -> str:
    if place.remote and not online:
        # Only the host knows who is connected.
        return tr("you") if you else ""
    if place.stand_in:
        return tr("bot standing in") if place.connected else tr("away, bot standing in")
    if not place.connected:
        return tr("not connected")
    if place.bot:
        return bot_title(place.bot)
    return tr("you") if you else tr("connected") if place.remote else ""


def _spelled_out(facts: Facts) -> list[str]:
    who = (facts.place.name, player_color_name(facts.place.color), facts.note)
    longest = (
        tr("Longest path: {count}, the longest of all") if facts.express else tr("Longest path: {count}")
    )
    counts = (
        (tr("Points for routes: {count}"), facts.points),
        (tr("Cars left: {count}"), facts.cars),
        (tr("Train cards: {count}"), facts.cards),
        (tr("Tickets: {count}"), facts.tickets),
        (tr("Stations left: {count}"), facts.stations),
        (longest, facts.longest),
    )
    return [
        ", ".join(filter(None, (*dict.fromkeys(who), tr("to move") if facts.acting else "", facts.ending))),
        *(wording.format(count=count) for wording, count in counts if count is not None),
        *(cards_words(card, count) for card, count in zip(CARDS, facts.hand or (), strict=False) if count),
    ]
