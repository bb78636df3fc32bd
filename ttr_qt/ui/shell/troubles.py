"""Telling the player what has gone wrong at a table, and offering the ways on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.table.state import AtTable, Closed, Finished, Playing, Rewind, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.ui.shell.banner import Action, Banner
from ttr_qt.ui.shell.file_dialogs import choose_where_to_save
from ttr_qt.ui.shell.sitting import Sitting
from ttr_qt.ui.widgets import Sheet
from ttr_qt.ui.words import notice_words


def trouble_title(trouble: Trouble) -> str:
    return {
        Trouble.TWO_HOSTS: QCoreApplication.translate("Troubles", "Two computers host this game"),
        Trouble.WRONG_CODE: QCoreApplication.translate("Troubles", "That is not the code"),
        Trouble.CODE_NEEDED: QCoreApplication.translate("Troubles", "This table needs a code"),
        Trouble.NO_CODE: QCoreApplication.translate("Troubles", "This table has no code"),
        Trouble.THROTTLED: QCoreApplication.translate("Troubles", "Too many tries"),
        Trouble.TABLE_FULL: QCoreApplication.translate("Troubles", "The table is full"),
        Trouble.ALREADY_STARTED: QCoreApplication.translate("Troubles", "The game has begun"),
        Trouble.OTHER_VERSION: QCoreApplication.translate("Troubles", "The versions differ"),
        Trouble.NO_ANSWER: QCoreApplication.translate("Troubles", "Nothing answers"),
        Trouble.REMOVED: QCoreApplication.translate("Troubles", "The host removed you"),
        Trouble.SEAT_MOVED: QCoreApplication.translate("Troubles", "Your seat has moved"),
        Trouble.TABLE_CLOSED: QCoreApplication.translate("Troubles", "The table has closed"),
        Trouble.FLOOD: QCoreApplication.translate("Troubles", "The host hung up"),
        Trouble.BAD_MESSAGE: QCoreApplication.translate("Troubles", "The host hung up"),
        Trouble.BAD_HOST: QCoreApplication.translate("Troubles", "The host cannot be trusted"),
        Trouble.UNEXPECTED: QCoreApplication.translate("Troubles", "Something went wrong"),
    }.get(trouble, QCoreApplication.translate("Troubles", "That cannot be done"))


class Troubles(QObject):
    """What stops the game gets a sheet. What only delays it gets the banner."""

    gave_up = Signal()
    leave_requested = Signal()
    table_requested = Signal()

    def __init__(self, screen: QWidget, sitting: Sitting) -> None:
        super().__init__(screen)
        self.banner = Banner()
        self._screen = screen
        self._sitting = sitting
        self._news = ""
        self._sheets: dict[str, Sheet] = {}

    def show_state(self, state: TableState) -> None:
        trouble = state.save_trouble if isinstance(state, AtTable) else None
        self._keep("save", trouble is not None, self._save_sheet)
        if sheet := self._sheets.get("save"):
            words = self.tr("{why}\n\nThe last good save is unharmed. Play waits until the game is saved.")
            sheet.say(sheet.title.text(), words.format(why=trouble))
        self._keep("rewind", isinstance(state, Rewind), lambda: self._rewind_sheet(state))
        if isinstance(state, Closed):
            why = state.why
            self._keep("end", True, lambda: self._end_sheet(why))
        elif isinstance(state, Finished) and state.ending and state.ending.trouble != Trouble.TABLE_CLOSED:
            self._news = notice_words(state.ending)
        self.banner.announce(*self._headline(state))

    def show_notice(self, notice: Notice) -> None:
        if notice.trouble == Trouble.NO_DISCOVERY:
            self.tell(notice_words(notice))
        else:
            Sheet.tell(self._screen, trouble_title(notice.trouble), notice_words(notice))

    def tell(self, news: str) -> None:
        """Stays on the banner until it is read, whenever nothing weightier is there."""
        self._news = news
        self.banner.announce(*self._headline(self._sitting.state))

    def _keep(self, key: str, wanted: bool, make: Callable[[], Sheet]) -> None:
        if wanted and key not in self._sheets:
            self._sheets[key] = make().open()
        elif not wanted and key in self._sheets:
            self._sheets.pop(key).dismiss()

    def _headline(self, state: TableState) -> tuple[str, Sequence[Action]]:
        if isinstance(state, AtTable) and not isinstance(state, Finished) and not state.online:
            words = self.tr(
                "The host is out of reach. Your seat is kept, and play goes on by itself when it is found."
            )
            return words, [(self.tr("Leave"), self.leave_requested.emit)]
        if isinstance(state, Playing) and (waiting := self._waiting(state)):
            return waiting
        return self._news, [(self.tr("OK"), lambda: self.tell(""))]

    def _waiting(self, state: Playing) -> tuple[str, Sequence[Action]] | None:
        room, host = state.room, self._sitting.host
        more = (self.tr("More choices…"), self.table_requested.emit)
        if room.held_up_by:
            names = ", ".join(room.places[seat].name for seat in room.held_up_by)
            words = self.tr("The next cards wait for {names}, whose computer helps to keep the shuffle fair.")
            actions: list[Action] = (
                [] if host is None else [(self.tr("Go on without them"), host.go_on), more]
            )
            return words.format(names=names), actions
        view = next((each.view for each in state.perspectives.values()), None)
        for seat in () if view is None else view.waiting_for:
            place = room.places[seat]
            if place.remote and not place.connected and not place.stand_in and room.options.away == "wait":
                words = self.tr("{name} is away. The game waits for them to come back.").format(
                    name=place.name
                )
                if host is None:
                    return words, []
                return words, [(self.tr("Let a bot play"), partial(host.stand_in, seat, True)), more]
        return None

    def _save_sheet(self) -> Sheet:
        session = self._sitting.session
        sheet = Sheet(self._screen, self.tr("The game could not be saved"), width=580, insistent=True)
        sheet.add_button(self.tr("Leave"), self.leave_requested.emit, "quiet", closes=False)
        if self._sitting.host is not None or isinstance(self._sitting.state, Finished):
            elsewhere = partial(
                choose_where_to_save, sheet, lambda path: self._sitting.expect(session.save_elsewhere(path))
            )
            sheet.add_button(self.tr("Save elsewhere…"), elsewhere, closes=False)
        sheet.add_button(self.tr("Try again"), session.retry_save, "primary", closes=False)
        return sheet

    def _rewind_sheet(self, state: TableState) -> Sheet:
        assert isinstance(state, Rewind) and self._sitting.guest is not None
        words = self.tr(
            "The host has opened an older save. You saw the game as far as move {seen}, and it would go on "
            "from move {now}, with the cards shuffled afresh. The check of the finished game will mention it."
        ).format(seen=state.from_move, now=state.to_move)
        sheet = Sheet(self._screen, self.tr("The game was wound back"), words, width=560, insistent=True)
        sheet.add_button(self.tr("Decline and leave"), self.gave_up.emit, "quiet", closes=False)
        sheet.add_button(
            self.tr("Accept and play on"), self._sitting.guest.accept_rewind, "primary", closes=False
        )
        return sheet

    def _end_sheet(self, notice: Notice) -> Sheet:
        sheet = Sheet(self._screen, trouble_title(notice.trouble), notice_words(notice), insistent=True)
        sheet.add_button(self.tr("Back to the first screen"), self.gave_up.emit, "primary")
        return sheet
