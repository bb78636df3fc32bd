"""The lobby's list of seats."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ttr_qt.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ttr_qt.table.room import NAME_LIMIT, Color, Room
from ttr_qt.text import plain
from ttr_qt.ui.cast.choice import OpponentChoice
from ttr_qt.ui.cast.company import near, offered_level
from ttr_qt.ui.kit import Button, Label, column, plain_tooltip, read_out, row
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.lobby.colors import ColorChoice
from ttr_qt.ui.lobby.places import (
    GUEST,
    PERSON,
    Places,
    has_room,
    hosts_seat,
    kind_of,
    with_color,
    with_kind,
    with_name,
    with_seat,
)
from ttr_qt.ui.words import manner_words

_TYPING_PAUSE_MS = 200


class SeatRow(QWidget):
    """Kept and refilled, so that news from the table does not take the keyboard from someone typing."""

    def __init__(self, seat: int, *, hosting: bool) -> None:
        super().__init__()
        self._seat = seat
        self._hosting = hosting
        self.color = ColorChoice(self._named(tr("colour")))
        self.name = text_field(self._named(tr("name")), NAME_LIMIT)
        self.kind = OpponentChoice(self._named(tr("played by")))
        self.kind.insertItem(0, tr("At this computer"), PERSON)
        self.kind.insertItem(1, tr("On the network"), GUEST)
        self.kind.setFixedWidth(230)
        self._manner = Label(pixels=13, tone="soft", elide=True)
        self.youngest = Button(tr("Youngest"), "quiet", pixels=13)
        self.youngest.setCheckable(True)
        self.youngest.setAccessibleName(self._named(tr("youngest")))
        self.youngest.setToolTip(
            plain_tooltip(tr("The youngest starts. With nobody marked, a fair draw decides."))
        )
        self.up = self._small("↑", tr("move up"))
        self.down = self._small("↓", tr("move down"))
        self.remove = self._small("×", tr("remove"))
        number = Label(str(seat + 1), "heading", 17, tone="soft", centered=True)
        number.setFixedWidth(16)
        tools = row(self.youngest, self.up, self.down, self.remove, spacing=0)
        fields = row(number, self.color, self.name, self.kind, tools, spacing=6)
        beneath = row(self._manner)
        beneath.setContentsMargins(196, 0, 0, 0)
        self.setLayout(column(fields, beneath, spacing=0))
        for tool in (self.up, self.down, self.remove):
            tool.setHidden(not hosting)

    def _named(self, what: str) -> str:
        return tr("Seat {number}: {what}").format(number=self._seat + 1, what=what)

    def _small(self, sign: str, what: str) -> Button:
        button = Button(sign, "quiet", pixels=18)
        button.setFixedSize(36, 34)
        button.setAccessibleName(self._named(what))
        button.setToolTip(plain_tooltip(what.capitalize()))
        return button

    def fill(self, room: Room, regular: str, *, mine: bool, shared: bool) -> None:
        """`shared` if several people play at this computer."""
        place, seats = room.places[self._seat], len(room.places)
        joined = place.remote and place.taken
        self.color.select(place.color)
        self.color.setEnabled(self._hosting or mine)
        if mine and not self._hosting:
            self.color.withhold(
                {each.color for each in room.places if each.taken and not each.bot} - {place.color}
            )
        awaited = tr("Waiting for {name}…").format(name=regular or tr("a player"))
        self.name.setPlaceholderText("" if place.taken else awaited)
        editable = not place.remote if self._hosting else mine
        if not (editable and self.name.isModified()):
            self.name.setText(place.name if place.taken else "")
            self.name.setCursorPosition(0)
        self.name.setEnabled(editable)
        if not self._hosting:
            self.kind.setItemText(
                0, tr("The host") if self._seat == hosts_seat(room) else tr("With the host")
            )
        self.kind.setItemText(1, self._remote_words(joined=joined, connected=place.connected, mine=mine))
        self.kind.select(kind_of(place))
        self.kind.setEnabled(self._hosting and not joined)
        self._manner.setText(manner_words(place.bot or ""))
        self._manner.setVisible(bool(self._manner.text()))
        self.youngest.setChecked(room.options.youngest == self._seat)
        self.youngest.setEnabled(self._hosting)
        self.youngest.setVisible(self._hosting or room.options.youngest is not None)
        self.up.setEnabled(self._seat > 0)
        self.down.setEnabled(self._seat < seats - 1)
        self.remove.setEnabled(joined or seats > MIN_PLAYERS)
        if not self._hosting:
            self.remove.setVisible(shared)
            self.remove.setEnabled(mine)

    def _remote_words(self, *, joined: bool, connected: bool, mine: bool) -> str:
        if not joined:
            return tr("On the network")
        if not connected:
            return tr("Connection lost")
        return tr("You") if mine else tr("Has joined")


class SeatList(Section):
    arranged = Signal(object)
    """With the Room as the host wants it."""
    sent_away = Signal(int)
    chosen = Signal(str, str, int)
    """A guest's wish for the name and colour of a seat of its own."""
    player_wanted = Signal()

    def __init__(self, room: Room, *, hosting: bool) -> None:
        super().__init__()
        self._room = room
        self._hosting = hosting
        self.rows = [SeatRow(seat, hosting=hosting) for seat in range(MAX_PLAYERS)]
        # Only the host knows when the game will start, so a guest's name is sent as it is typed.
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._typing.timeout.connect(self._send_typed_name)
        self._news = Label("", "label", 14, tone="good", elide=True)
        self.open_hands = QCheckBox(tr("Play with open hands"))
        why = tr("The people at this computer see each other’s cards, with no screen between their turns.")
        self.open_hands.setToolTip(plain_tooltip(why))
        self._adders = [
            Button(tr("+ Person here"), pixels=14, then=lambda: self._add_seat(PERSON)),
            Button(tr("+ Network player"), pixels=14, then=lambda: self._add_seat(GUEST)),
            Button(tr("+ Bot"), pixels=14, then=self._add_bot),
        ]
        self._beside = Button(tr("Add a player at this computer"), pixels=14, then=self.player_wanted.emit)
        top = row(heading(tr("Seats")), None, self.open_hands, 12, *self._adders, self._beside, spacing=2)
        self.add(top, *self.rows, self._news)
        for button in self._adders:
            button.setHidden(not hosting)
        for seat in range(MAX_PLAYERS):
            self._connect(seat)

    def fill(self, room: Room, mine: tuple[int, ...], regulars: Mapping[Color, str]) -> None:
        self._room = room
        for seat, line in enumerate(self.rows):
            line.setVisible(seat < len(room.places))
            if seat < len(room.places):
                regular = regulars.get(room.places[seat].color, "")
                line.fill(room, regular, mine=seat in mine, shared=len(mine) > 1)
        self.open_hands.setVisible(len(mine) > 1)
        self._beside.setVisible(bool(mine) and not self._hosting)
        self._beside.setEnabled(has_room(room))
        for button in self._adders:
            button.setEnabled(len(room.places) < MAX_PLAYERS)

    def tell(self, news: str) -> None:
        fresh = news != self._news.text()
        self._news.setText(news)
        self._news.setVisible(bool(news))
        if news and fresh:
            read_out(self._news)

    def finish_typing(self) -> None:
        for seat in range(len(self._room.places)):
            self._rename(seat)

    def _send_typed_name(self) -> None:
        for seat, line in enumerate(self.rows):
            if line.name.isModified() and plain(line.name.text(), NAME_LIMIT):
                self._wish(seat)

    def _wish(self, seat: int) -> None:
        # From the row, since a colour may be chosen before the host has answered about the name.
        line = self.rows[seat]
        if seat < len(self._room.places):
            name = plain(line.name.text(), NAME_LIMIT) or self._room.places[seat].name
            self.chosen.emit(name, line.color.currentData(), seat)

    def _connect(self, seat: int) -> None:
        line = self.rows[seat]
        line.color.when_chosen(lambda color: self._recolor(seat, color))
        line.name.editingFinished.connect(lambda: self._rename(seat))
        if not self._hosting:
            line.name.textEdited.connect(lambda: self._typing.start())
        line.kind.when_chosen(lambda kind: self._change_kind(seat, kind))
        line.youngest.clicked.connect(lambda on: self._mark_youngest(seat if on else None))
        line.up.clicked.connect(lambda: self._swap(seat, seat - 1))
        line.down.clicked.connect(lambda: self._swap(seat, seat + 1))
        line.remove.clicked.connect(lambda: self._remove(seat))

    def _set(self, places: Places) -> None:
        self.arranged.emit(replace(self._room, places=places))

    def _add_seat(self, kind: str) -> None:
        self._set(with_seat(self._room.places, kind))

    def _add_bot(self) -> None:
        """A new face, about as strong as the first bot at the table."""
        seated = [place.bot for place in self._room.places if place.bot]
        self._add_seat(min(near(offered_level(seated[0]) if seated else "normal"), key=seated.count))

    def _recolor(self, seat: int, color: Color) -> None:
        if self._hosting:
            self._set(with_color(self._room.places, seat, color))
        else:
            self._wish(seat)

    def _rename(self, seat: int) -> None:
        field = self.rows[seat].name
        if not field.isModified() or seat >= len(self._room.places):
            return
        field.setModified(False)
        place = self._room.places[seat]
        name = plain(field.text(), NAME_LIMIT) or place.name
        if self._hosting:
            self._set(with_name(self._room.places, seat, name))
        else:
            self._wish(seat)

    def _change_kind(self, seat: int, kind: str) -> None:
        if kind != kind_of(self._room.places[seat]):
            self._set(with_kind(self._room.places, seat, kind))

    def _mark_youngest(self, seat: int | None) -> None:
        self.arranged.emit(replace(self._room, options=replace(self._room.options, youngest=seat)))

    def _swap(self, seat: int, other: int) -> None:
        order = list(range(len(self._room.places)))
        order[seat], order[other] = other, seat
        self._reorder(order)
        # The keyboard follows the seat, so that pressing again moves it further.
        line = self.rows[other]
        onward, back = (line.up, line.down) if other < seat else (line.down, line.up)
        (onward if onward.isEnabled() else back).setFocus()

    def _remove(self, seat: int) -> None:
        place = self._room.places[seat]
        if place.remote and place.taken:
            self.sent_away.emit(seat)
        else:
            self._reorder([other for other in range(len(self._room.places)) if other != seat])

    def _reorder(self, order: list[int]) -> None:
        room, youngest = self._room, self._room.options.youngest
        options = replace(room.options, youngest=order.index(youngest) if youngest in order else None)
        self.arranged.emit(replace(room, places=tuple(room.places[seat] for seat in order), options=options))
