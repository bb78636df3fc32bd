"""Finding a table on the network and asking for a seat."""

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ttr_qt.net.discovery import FoundTable
from ttr_qt.play.finder import Finder
from ttr_qt.play.joining import GuestSession
from ttr_qt.table.room import NAME_LIMIT
from ttr_qt.table.state import Closed, Connecting, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.text import plain
from ttr_qt.ui import theme
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.shell.fields import Engine, address_field, text_field
from ttr_qt.ui.shell.page import Card, Page, heading
from ttr_qt.ui.shell.seating import own_name
from ttr_qt.ui.shell.sitting import Sitting
from ttr_qt.ui.shell.troubles import trouble_title
from ttr_qt.ui.widgets import Button, Divider, Label, Scroller, Sheet, column, row
from ttr_qt.ui.words import notice_words, tr

_CODE_LIMIT = 64


class TableRow(QWidget):
    """Kept while its table is listed, so that a button never changes under the pointer."""

    picked = Signal(object, bool)
    """The FoundTable, and whether only to watch."""

    def __init__(self, table: FoundTable) -> None:
        super().__init__()
        self._table = table
        self._name = Label("", "heading", 19, elide=True)
        self._facts = Label(pixels=14, tone="soft", elide=True)
        self._watch = Button(self.tr("Watch"), "quiet")
        self._watch.clicked.connect(lambda: self.picked.emit(self._table, True))
        self._join = Button(self.tr("Join"), "primary")
        self._join.setMinimumWidth(100)
        self._join.clicked.connect(lambda: self.picked.emit(self._table, False))
        line = row(Engine("green"), 6, spacing=4)
        line.addLayout(column(self._name, self._facts, spacing=0), 1)
        line.addLayout(row(self._watch, self._join, spacing=2))
        self.setLayout(column(line, Divider(), spacing=6))

    def fill(self, table: FoundTable) -> None:
        self._table = table
        if not table.compatible:
            standing = self.tr("another version of the program")
        elif table.started:
            standing = self.tr("under way")
        else:
            standing = self.tr("{free} of {seats} seats free").format(
                free=table.free_seats, seats=table.seats
            )
        door = self.tr("open") if table.open else self.tr("needs a code")
        self._name.setText(table.name)
        self._facts.setText(" · ".join(filter(None, (table.map_title, standing, door, *table.addresses[:1]))))
        self._join.set_kind("primary" if table.free_seats and not table.started else "quiet")
        for button in (self._watch, self._join):
            button.setAccessibleName(f"{button.text()}: {table.name}")


class JoinScreen(Page):
    admitted = Signal(object)
    """With the Sitting, which is then the receiver's to close."""
    _found = Signal(object)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(tr("Join a table"), most=(1080, 520))
        self._preferences = preferences
        self._rows: dict[str, TableRow] = {}
        self._list = column(spacing=6)
        self._empty = Label(self._looking(), pixels=16, tone="soft", wrap=True, centered=True)
        tables = Card()
        tables.add(
            heading(self.tr("Tables on your network")), Scroller(column(self._list, None, self._empty, None))
        )
        sides = row(spacing=12)
        sides.addWidget(tables, 1)
        sides.addLayout(self._side())
        self.body.addLayout(sides)
        self.first = self._name
        self._found.connect(self._show_found, Qt.ConnectionType.QueuedConnection)
        self._finder = Finder(self._found.emit)

    def _side(self) -> QVBoxLayout:
        settings = self._preferences.settings
        self._name = text_field(self.tr("Your name"), NAME_LIMIT, settings.name, own_name(settings))
        you = Card()
        you.add(heading(self.tr("Your name")), self._name)
        self._address = address_field(settings.address)
        self._address.returnPressed.connect(lambda: self._join_address(spectate=False))
        watch, join = Button(self.tr("Watch"), "quiet"), Button(self.tr("Join"))
        watch.setAccessibleName(self.tr("Watch by address"))
        join.setAccessibleName(self.tr("Join by address"))
        watch.clicked.connect(lambda: self._join_address(spectate=True))
        join.clicked.connect(lambda: self._join_address(spectate=False))
        why = self.tr("Some networks hide their tables. The host’s screen shows an address: type it here.")
        tips = self.tr(
            "Both computers must be on the same network. Guest Wi-Fi, a VPN, or a network that Windows calls "
            "Public can keep them apart.\n\nTo go back to a game that you were playing, choose Continue on "
            "the first screen."
        )
        by_address = Card(spacing=8)
        by_address.add(
            heading(self.tr("Join by address")),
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
        for knock in self.findChildren(Knock):
            knock.dismiss()

    def _looking(self) -> str:
        return self.tr("Looking for tables…\n\nOne appears here as soon as someone chooses “Host a table”.")

    @Slot(object)
    def _show_found(self, found: tuple[FoundTable, ...] | Notice) -> None:
        if isinstance(found, Notice):
            self._empty.setText(notice_words(found))
            return
        for gone in self._rows.keys() - {table.id for table in found}:
            self._rows.pop(gone).deleteLater()
        for table in found:
            if table.id not in self._rows:
                self._rows[table.id] = TableRow(table)
                self._rows[table.id].picked.connect(self._join)
                self._list.addWidget(self._rows[table.id])
            self._rows[table.id].fill(table)
        self._empty.setHidden(bool(found))

    def _join_address(self, *, spectate: bool) -> None:
        if address := self._address.text().strip():
            self._preferences.change(address=address)
            self._join(address, spectate)
        else:
            self._address.setFocus()

    def _join(self, target: FoundTable | str, spectate: bool) -> None:
        self._preferences.change(name=plain(self._name.text(), NAME_LIMIT))
        knock = Knock(self, target, own_name(self._preferences.settings), spectate=spectate)
        knock.admitted.connect(self.admitted)
        knock.begin()


class Knock(Sheet):
    """Asks for the code, waits for the answer, and explains a refusal."""

    admitted = Signal(object)

    def __init__(self, parent: QWidget, target: FoundTable | str, name: str, *, spectate: bool) -> None:
        super().__init__(parent, target if isinstance(target, str) else target.name, width=540)
        self._target, self._name, self._spectate = target, name, spectate
        self._heading = self.title.text()
        self._sitting: Sitting | None = None
        self._code = text_field(self.tr("Code"), _CODE_LIMIT)
        self._code.setFont(theme.font("heading", 30))
        self._code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._code.setFixedSize(240, 56)
        self._code.returnPressed.connect(self._knock)
        self.body.addLayout(row(None, self._code, None))
        self._cancel = self.add_button(self.tr("Cancel"), kind="quiet")
        self._watch = self.add_button(self.tr("Watch instead"), self._watch_instead, closes=False)
        self._go = self.add_button(
            self.tr("Watch") if spectate else self.tr("Join"), self._knock, "primary", closes=False
        )
        self._watch.hide()
        self.closed.connect(self._hang_up)

    def begin(self) -> None:
        self.open(self._code)
        target = self._target
        if isinstance(target, str) or not target.compatible:
            self._knock()
        elif target.started and not self._spectate:
            begun = self.tr(
                "This game has begun. To take over a seat, type the one-time code that the host makes for it."
            )
            self.say(self._heading, begun)
            self._watch.show()
        elif target.open:
            self._knock()
        else:
            self.say(self._heading, self.tr("Type the code that the host’s screen shows."))

    def _watch_instead(self) -> None:
        self._spectate = True
        self._go.setText(self.tr("Watch"))
        self._knock()

    def _knock(self) -> None:
        self._hang_up()
        code = self._code.text().strip() or None
        self.say(self._heading, self.tr("Asking the host…"))
        self._cancel.setFocus()
        for widget in (self._code, self._watch, self._go):
            widget.hide()
        target, name, spectate = self._target, self._name, self._spectate
        self._sitting = Sitting(
            lambda listener: GuestSession.join(listener, target, name=name, code=code, spectate=spectate)
        )
        self._sitting.failed.connect(lambda why: self.say(trouble_title(Trouble.NOT_POSSIBLE), str(why)))
        self._sitting.setParent(self)
        self._sitting.changed.connect(self._hear)

    def _hear(self, state: TableState) -> None:
        sitting = self._sitting
        if isinstance(state, Closed):
            self._refused(state.why)
        elif sitting is not None and not isinstance(state, Connecting):
            self._sitting = None
            sitting.changed.disconnect(self._hear)
            self.dismiss()
            self.admitted.emit(sitting)

    def _refused(self, notice: Notice) -> None:
        trouble = notice.trouble
        self._hang_up()
        self.say(trouble_title(trouble), notice_words(notice))
        no_seat = trouble in (Trouble.TABLE_FULL, Trouble.ALREADY_STARTED)
        self._watch.setVisible(no_seat and not self._spectate)
        self._go.setVisible(trouble != Trouble.OTHER_VERSION)
        if trouble == Trouble.NO_CODE:
            self._code.clear()
        if trouble in (Trouble.WRONG_CODE, Trouble.CODE_NEEDED, Trouble.THROTTLED, Trouble.ALREADY_STARTED):
            self._code.show()
            self._code.selectAll()
            self._code.setFocus()

    def _hang_up(self) -> None:
        if self._sitting is not None:
            self._sitting.close()
            self._sitting = None
