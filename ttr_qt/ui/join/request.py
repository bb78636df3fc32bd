"""Asking one table for a seat."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.net.discovery import FoundTable
from ttr_qt.play.intent import OtherSeats
from ttr_qt.play.joining import GuestSession
from ttr_qt.table.codes import normal, seat_named
from ttr_qt.table.state import AtTable, Closed, Connecting, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.text import western
from ttr_qt.ui.at_table.troubles import trouble_title
from ttr_qt.ui.kit import Button, Sheet, row, theme
from ttr_qt.ui.kit.fields import text_field
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.lobby.places import own_name
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import table_words

_CODE_LIMIT = 64
_CODES_KEPT = 40
_A_CODE_HELPS = (
    Trouble.WRONG_CODE,
    Trouble.CODE_NEEDED,
    Trouble.THROTTLED,
    Trouble.ALREADY_STARTED,
    Trouble.DAMAGED_JOURNAL,
    Trouble.SEAT_MOVED,
    Trouble.REMOVED,
)


class SeatRequest(Sheet):
    """Asks for the code, waits for the answer, and explains a refusal."""

    admitted = Signal(object)

    def __init__(
        self, parent: QWidget, target: FoundTable | str, preferences: Preferences, *, spectate: bool
    ) -> None:
        super().__init__(parent, target if isinstance(target, str) else table_words(target.name), width=540)
        self._target, self._preferences, self._spectate = target, preferences, spectate
        self._name = own_name(preferences.settings)
        self._other_seats: OtherSeats = "ask"
        self._heading = self.title.text()
        self._known_as = target if isinstance(target, str) else target.name
        is_open = isinstance(target, FoundTable) and target.open
        self._usual_code = "" if is_open else preferences.settings.codes.get(self._known_as, "")
        self._code_has_changed = False
        self._holder = ""
        self._visit: Visit | None = None
        self._code = text_field(tr("Code"), _CODE_LIMIT)
        self._code.setFont(theme.font("heading", 30))
        self._code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._code.setFixedSize(240, 56)
        self._code.returnPressed.connect(self._knock)
        self.body.addLayout(row(None, self._code, None))
        self._cancel = self.add_button(tr("Cancel"), kind="quiet")
        self._watch = self._way_on(tr("Watch instead"), self._watch_instead)
        self._no = self._way_on(tr("No, I am someone else"), self._leave_the_seat)
        self._yes = self._way_on(tr("Yes, that’s me"), self._take_the_seat)
        self._go = self._way_on(tr("Watch") if spectate else tr("Join"), self._knock)
        self._go.set_kind("primary")
        self.closed.connect(self._hang_up)

    def begin(self) -> None:
        self.open(self._code)
        target = self._target
        # A game under way may have a seat for this computer, which needs no code.
        if isinstance(target, str) or not target.compatible or target.open or self._usual_code or self._late:
            self._knock()
        else:
            self.say(self._heading, tr("Type the code that the host’s screen shows."))
            self._offer(self._code, self._go)

    @property
    def _late(self) -> bool:
        return isinstance(self._target, FoundTable) and self._target.started and not self._spectate

    def _way_on(self, text: str, then: Callable[[], object]) -> Button:
        return self.add_button(text, then, closes=False)

    def _offer(self, *widgets: QWidget) -> None:
        self._cancel.setFocus()
        for widget in (self._code, self._watch, self._no, self._yes, self._go):
            widget.setVisible(widget in widgets)
        if self._code in widgets:
            self._code.selectAll()
            self._code.setFocus()

    def _watch_instead(self) -> None:
        self._spectate = True
        self._go.setText(tr("Watch"))
        self._knock()

    def _take_the_seat(self) -> None:
        self._name = self._holder
        self._knock()

    def _leave_the_seat(self) -> None:
        self._other_seats = "leave"
        self._knock()

    def _knock(self) -> None:
        self._hang_up()
        self.say(self._heading, tr("Asking the host…"))
        self._offer()
        target, name, spectate, other_seats = self._target, self._name, self._spectate, self._other_seats
        code = self._code_tried() or None
        self._visit = Visit(
            lambda listener: GuestSession.join(
                listener, target, name=name, code=code, spectate=spectate, other_seats=other_seats
            )
        )
        self._visit.failed.connect(lambda why: self.say(trouble_title(Trouble.NOT_POSSIBLE), worded(why)))
        self._visit.setParent(self)
        self._visit.changed.connect(self._hear)

    def _code_tried(self) -> str:
        return normal(western(self._code.text())) or self._usual_code

    def _hear(self, state: TableState) -> None:
        visit = self._visit
        if isinstance(state, Closed):
            self._refused(state.why)
        elif visit is not None and not isinstance(state, Connecting):
            self._visit = None
            visit.changed.disconnect(self._hear)
            self._remember_code(state)
            self.dismiss()
            self.admitted.emit(visit)

    def _remember_code(self, state: TableState) -> None:
        code = self._code_tried()
        if code and seat_named(code) is None and isinstance(state, AtTable):
            latest = dict.fromkeys((self._known_as, state.room.name), code)
            older = [each for each in self._preferences.settings.codes.items() if each[0] not in latest]
            self._preferences.change(codes=dict([*older, *latest.items()][-_CODES_KEPT:]))

    def _refused(self, notice: Notice) -> None:
        trouble = notice.trouble
        self._hang_up()
        typed = bool(normal(self._code.text()))
        if trouble in (Trouble.WRONG_CODE, Trouble.NO_CODE) and self._usual_code and not typed:
            self._usual_code, self._code_has_changed = "", True
            self._knock()
        elif trouble is Trouble.WHOSE_SEAT:
            self._ask_whose_seat(notice.name)
        else:
            self._explain(notice)

    def _ask_whose_seat(self, holder: str) -> None:
        self._holder = holder
        words = tr(
            "This computer holds {holder}’s seat at this table, with their cards and tickets. If you are "
            "someone else, the seat is kept for them."
        )
        self.say(tr("Are you {holder}?").format(holder=holder), words.format(holder=holder))
        self._offer(self._no, self._yes)

    def _explain(self, notice: Notice) -> None:
        trouble = notice.trouble
        title, words = trouble_title(trouble), worded(notice)
        if self._late and trouble in (Trouble.CODE_NEEDED, Trouble.ALREADY_STARTED):
            trouble = Trouble.ALREADY_STARTED
            title = trouble_title(trouble)
            words = tr(
                "This computer has no seat in it, and the table’s own code now only lets you watch. To take "
                "a seat, ask the host for a one-time code: “New computer”, under “Who is here”."
            )
        elif trouble is Trouble.CODE_NEEDED and self._code_has_changed:
            title = tr("The code has changed")
            words = tr("Last time’s code no longer works. Type the one that the host’s screen shows.")
        elif trouble is Trouble.NO_CODE:
            self._code.clear()
        self.say(title, words)
        no_seat = trouble in (Trouble.TABLE_FULL, Trouble.ALREADY_STARTED)
        ways = {
            self._code: trouble in _A_CODE_HELPS,
            self._watch: no_seat and not self._spectate,
            self._go: trouble is not Trouble.OTHER_VERSION,
        }
        self._offer(*(widget for widget, helps in ways.items() if helps))

    def _hang_up(self) -> None:
        if self._visit is not None:
            self._visit.close()
            self._visit = None
