"""Finding a table on the network."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ttr_qt.net.discovery import FoundTable
from ttr_qt.play.finder import Finder
from ttr_qt.storage.extras import read_extras
from ttr_qt.storage.journals import HeldJournal, journals
from ttr_qt.system import advice
from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.table.troubles import Notice
from ttr_qt.text import plain
from ttr_qt.ui.art.pieces import paint_engine
from ttr_qt.ui.join.request import SeatRequest
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, column, read_out, row
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.kit.fields import address_field, text_field
from ttr_qt.ui.kit.labels import heading
from ttr_qt.ui.kit.language import listed, played_words, tr, worded
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.kit.panels import Section
from ttr_qt.ui.lobby.places import own_name
from ttr_qt.ui.poster.page import Page
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.words import table_words


def _seats_held() -> dict[str, list[str]]:
    """By table, whose seats this computer has to return to. It reads files."""
    seats: dict[str, list[str]] = {}
    for path, journal in journals():
        if not journal.game or not journal.in_play or journal.spectator:
            continue
        if not read_extras(journal.game.game_id).seat_moved and (held := HeldJournal.open_if_free(path)):
            held.release()
            for table in journal.tables:
                seats.setdefault(table, []).append(journal.player)
    return seats


class TableRow(QWidget):
    """Kept while its table is listed, so that a button never changes under the pointer."""

    picked = Signal(object, bool)
    """The FoundTable, and whether only to watch."""

    def __init__(self, table: FoundTable) -> None:
        super().__init__()
        self._table = table
        self._name = Label("", "heading", 19, elide=True)
        self._facts = Label(pixels=14, tone="soft", elide=True)
        self._watch = Button(tr("Watch"), "quiet")
        self._watch.clicked.connect(lambda: self.picked.emit(self._table, True))
        self._join = Button(tr("Join"), "primary")
        self._join.setMinimumWidth(100)
        self._join.clicked.connect(lambda: self.picked.emit(self._table, False))
        line = row(Illustration(58, 34, partial(paint_engine, color="green")), 6, spacing=4)
        line.addLayout(column(self._name, self._facts, spacing=0), 1)
        line.addLayout(row(self._watch, self._join, spacing=2))
        self.setLayout(column(line, Divider(), spacing=6))

    def fill(self, table: FoundTable, holders: Sequence[str], *, code_known: bool) -> None:
        """`holders` have seats there, played from this computer."""
        self._table = table
        returning = bool(holders) and table.started and table.compatible
        door = tr("open") if table.open else "" if code_known else tr("needs a code")
        if not table.compatible:
            standing = tr("another version of the program")
        elif returning:
            standing, door = tr("you played here as {names}").format(names=listed(holders)), ""
        elif table.started:
            standing = tr("under way")
        elif table.free_seats:
            standing = tr("%n [seat|seats] free", n=table.free_seats)
        else:
            standing = tr("full")
        self._name.setText(table_words(table.name))
        self._facts.setText(
            " · ".join(filter(None, (played_words(table.map_title), standing, door, *table.addresses[:1])))
        )
        self._join.setText(tr("Return to your seat") if returning else tr("Join"))
        self._join.set_kind("primary" if returning or (table.free_seats and not table.started) else "quiet")
        for button in (self._watch, self._join):
            button.setAccessibleName(f"{button.text()}: {table_words(table.name)}")


class JoinScreen(Page):
    admitted = Signal(object)
    """With the Visit, which is then the receiver's to close."""
    _found = Signal(object)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(tr("Join a table"), most=(1080, 520))
        self._preferences = preferences
        self._rows: dict[str, TableRow] = {}
        self._tables: tuple[FoundTable, ...] = ()
        self._seats: dict[str, list[str]] = {}
        self._list = column(spacing=6)
        self._empty = Label(self._looking(), pixels=16, tone="soft", wrap=True, centered=True)
        tables = Section()
        tables.add(
            heading(tr("Tables on your network")), Scroller(column(self._list, None, self._empty, None))
        )
        sides = row(spacing=12)
        sides.addWidget(tables, 1)
        sides.addLayout(self._side())
        self.body.addLayout(sides)
        self.first = self._name
        self._found.connect(self._show_found, Qt.ConnectionType.QueuedConnection)
        self._finder = Finder(self._found.emit)
        when_answered(errand(_seats_held), self, self._show_seats)

    def _side(self) -> QVBoxLayout:
        settings = self._preferences.settings
        self._name = text_field(tr("Your name"), NAME_LIMIT, settings.name, own_name(settings))
        you = Section()
        you.add(heading(tr("Your name")), self._name)
        self._address = address_field(settings.address)
        self._address.returnPressed.connect(lambda: self._join_address(spectate=False))
        watch, join = Button(tr("Watch"), "quiet"), Button(tr("Join"))
        watch.setAccessibleName(tr("Watch by address"))
        join.setAccessibleName(tr("Join by address"))
        watch.clicked.connect(lambda: self._join_address(spectate=True))
        join.clicked.connect(lambda: self._join_address(spectate=False))
        why = tr("Some networks hide their tables. The host’s screen shows an address: type it here.")
        tips = tr(
            "Both computers must be on the same network. Guest Wi-Fi or a VPN can keep them apart.\n\nTo go "
            "back to a game that you were playing, choose Continue on the first screen."
        )
        by_address = Section(spacing=8)
        by_address.add(
            heading(tr("Join by address")),
            Label(why, pixels=14, wrap=True),
            self._address,
            row(watch, join, spacing=2),
            Divider(),
            Label(tips, pixels=14, tone="soft", wrap=True),
            None,
        )
        for card in (you, by_address):
            card.setFixedWidth(360)
        side = column(you, spacing=12)
        side.addWidget(by_address, 1)
        return side

    def closeEvent(self, event: QCloseEvent) -> None:
        self._finder.close()
        for request in self.findChildren(SeatRequest):
            request.dismiss()

    def _looking(self) -> str:
        words = tr(
            "Looking for tables…\n\nOne appears here when someone chooses “Host a table”. If it does not, "
            "a firewall may be hiding it: see what the host’s screen says."
        )
        return f"{words} {worded(advice.for_lists())}".strip()

    def _show_seats(self, seats: dict[str, list[str]]) -> None:
        self._seats = seats
        self._show_found(self._tables)

    @Slot(object)
    def _show_found(self, found: tuple[FoundTable, ...] | Notice) -> None:
        if isinstance(found, Notice):
            self._empty.setText(worded(found))
            read_out(self._empty)
            return
        self._tables = found
        for gone in self._rows.keys() - {table.id for table in found}:
            self._rows.pop(gone).deleteLater()
        for table in found:
            if table.id not in self._rows:
                self._rows[table.id] = TableRow(table)
                self._rows[table.id].picked.connect(self._join)
                self._list.addWidget(self._rows[table.id])
            known = table.name in self._preferences.settings.codes
            holders = self._seats.get(table.family) or self._seats.get(table.id, [])
            self._rows[table.id].fill(table, holders, code_known=known)
        self._empty.setHidden(bool(found))

    def _join_address(self, *, spectate: bool) -> None:
        if address := self._address.text().strip():
            self._preferences.change(address=address)
            self._join(address, spectate)
        else:
            self._address.setFocus()

    def _join(self, target: FoundTable | str, spectate: bool) -> None:
        self._preferences.change(name=plain(self._name.text(), NAME_LIMIT))
        request = SeatRequest(self, target, self._preferences, spectate=spectate)
        request.admitted.connect(self.admitted)
        request.begin()
