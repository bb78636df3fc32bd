"""Telling the player what has gone wrong at a table, and offering the ways on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.system.advice import Obstacle
from ttr_qt.table.state import AtTable, Closed, Connecting, Finished, InGame, Playing, Rewind, TableState
from ttr_qt.table.troubles import Notice, Trouble
from ttr_qt.ui.at_table.ending import Ending
from ttr_qt.ui.at_table.headlines import Headline, Headlines
from ttr_qt.ui.at_table.knocks import Knocks
from ttr_qt.ui.at_table.two_hosts import WhichGame, must_choose, other_table_news
from ttr_qt.ui.at_table.waiting import AddressQuestion
from ttr_qt.ui.file_dialogs import choose_where_to_save
from ttr_qt.ui.kit import Sheet
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.kit.strip import Strip
from ttr_qt.ui.lobby.obstacle import explain_obstacle
from ttr_qt.ui.lobby.places import is_here
from ttr_qt.ui.visit import Visit

_SEAT_TAKEN = (Trouble.SEAT_MOVED, Trouble.REMOVED)
_MERE_NEWS = (Trouble.NO_DISCOVERY, Trouble.SET_ASIDE)
_BRIEFLY_MS = 12_000


def trouble_title(trouble: Trouble) -> str:
    return {
        Trouble.TWO_HOSTS: tr("Two computers host this game"),
        Trouble.WRONG_CODE: tr("That is not the code"),
        Trouble.CODE_NEEDED: tr("This table needs a code"),
        Trouble.NO_CODE: tr("This table has no code"),
        Trouble.THROTTLED: tr("Too many tries"),
        Trouble.TABLE_FULL: tr("The table is full"),
        Trouble.ALREADY_STARTED: tr("The game has begun"),
        Trouble.OTHER_VERSION: tr("The versions differ"),
        Trouble.NO_ANSWER: tr("Nothing answers"),
        Trouble.REMOVED: tr("The host removed you"),
        Trouble.SEAT_MOVED: tr("Your seat has moved"),
        Trouble.TABLE_CLOSED: tr("The table has closed"),
        Trouble.FLOOD: tr("The host hung up"),
        Trouble.BAD_MESSAGE: tr("The host hung up"),
        Trouble.BAD_HOST: tr("The host cannot be trusted"),
        Trouble.WHOSE_SEAT: tr("Whose seat is this?"),
        Trouble.DAMAGED_JOURNAL: tr("Your seat’s file is damaged"),
        Trouble.UNEXPECTED: tr("Something went wrong"),
    }.get(trouble, tr("That cannot be done"))


def _comes_back(name: str) -> Callable[[AtTable], bool]:
    """The news that a seat has gone can come before the state that lacks it."""
    seen_gone = False

    def is_back(state: AtTable) -> bool:
        nonlocal seen_gone
        here = any(state.room.places[seat].name == name for seat in state.mine)
        seen_gone |= not here
        return here and seen_gone

    return is_back


class Troubles(QObject):
    """What stops the game gets a sheet, what only delays it the banner, and mere news a second one."""

    gave_up = Signal()

    def __init__(self, screen: QWidget, visit: Visit, ending: Ending) -> None:
        super().__init__(screen)
        self.banner, self.news = Strip(), Strip()
        self.headlines = Headlines(screen, visit)
        self.headlines.outdated.connect(self._show_again)
        self._knocks = Knocks(visit, self.headlines.table_requested.emit, self._show_again)
        self.headlines.address_requested.connect(
            lambda: self._until_found(AddressQuestion(screen, visit).open())
        )
        self._screen = screen
        self._visit = visit
        self._ending = ending
        self._told = ""
        self._told_of_end = False
        self._hosts: set[str] | None = None
        self._in_passing = ""
        self._passing = QTimer(self, singleShot=True, interval=_BRIEFLY_MS)
        self._passing.timeout.connect(lambda: self.mention(""))
        self._obstacles_seen: set[Obstacle] = set()
        self._last_seen: AtTable | None = None
        self._sheets: dict[str, Sheet] = {}
        self._until: dict[Sheet, Callable[[AtTable], bool]] = {}

    def show_state(self, state: TableState) -> None:
        trouble = state.save_trouble if isinstance(state, AtTable) else None
        self._keep("save", trouble is not None, self._save_sheet)
        if sheet := self._sheets.get("save"):
            words = tr("{why}\n\nThe last good save is unharmed. Play waits until the game is saved.")
            sheet.say(sheet.title.text(), words.format(why=worded(trouble)))
        self._keep("rewind", isinstance(state, Rewind), self._rewind_sheet)
        if isinstance(state, Rewind):
            self._sheets["rewind"].say(*self._rewind_words(state))
        if must_choose(state) and not any(each.isVisible() for each in self._screen.findChildren(WhichGame)):
            WhichGame(self._screen, self._visit).open()
        self._note_hosts(state)
        self._note_rival(state)
        self._note_latecomers(state)
        if (ended := self._ending.state) is not None:
            self._tell_of_end(ended)
        elif isinstance(state, Closed):
            self._keep("end", True, partial(self._end_sheet, state.why))
        if isinstance(state, AtTable):
            self._last_seen = state
            for stale in [sheet for sheet, outdated in self._until.items() if outdated(state)]:
                stale.dismiss()
        self.banner.announce(*self.headlines.of(state, lingering=self._ending.left_behind) or ("", ()))
        self.news.announce(*self._latest_news(state))

    def show_notice(self, notice: Notice) -> None:
        if notice.trouble in _MERE_NEWS:
            self.tell(worded(notice))
            return
        # At a shared computer, it may be about only one of the players.
        words = tr("For {name}: {news}") if notice.name else "{news}"
        words, state = words.format(name=notice.name, news=worded(notice)), self._visit.state
        sheet = Sheet.tell(self._screen, trouble_title(notice.trouble), words)
        if notice.trouble in _SEAT_TAKEN and notice.name:
            self._show_until(sheet, _comes_back(notice.name))
            self._show_again()
        elif isinstance(state, AtTable) and not state.online:
            self._until_found(sheet)

    def tell(self, news: str) -> None:
        """Stays on a banner until it is read."""
        self._told = news
        self.news.announce(*self._latest_news(self._visit.state))

    def mention(self, news: str) -> None:
        """Goes by itself."""
        self._in_passing = news
        if news:
            self._passing.start()
        self.news.announce(*self._latest_news(self._visit.state))

    def _show_again(self) -> None:
        self.show_state(self._visit.state)

    def _note_rival(self, state: TableState) -> None:
        """The question about it goes by itself, which needs a word."""
        before = self._last_seen
        ran = isinstance(before, Playing) and before.rival and before.rival.running
        if ran and isinstance(state, Playing) and state.hosting and not state.rival:
            self.mention(tr("The other table has joined this one, or closed. This game goes on."))

    def _note_latecomers(self, state: TableState) -> None:
        before = self._last_seen
        if isinstance(before, Playing) and isinstance(state, Playing) and before.game_id == state.game_id:
            for was, now in zip(before.room.places, state.room.places, strict=True):
                if now.name != was.name and not now.bot:
                    self.mention(tr("{name} has taken {bot}’s seat.").format(name=now.name, bot=was.name))

    def _note_hosts(self, state: TableState) -> None:
        before = self._hosts
        if isinstance(state, Connecting):
            self._hosts = set(state.hosts) or before
        elif isinstance(state, InGame):
            names = [place.name for place in state.room.places if is_here(place)]
            self._hosts = set(names)
            if before is not None and names and before.isdisjoint(names):
                other = tr("{names} [hosts|host] the table now.", n=len(names)).format(names=listed(names))
                self.mention(tr("This computer hosts the table now.") if state.hosting else other)
        elif isinstance(state, AtTable):
            self._hosts = None

    def _until_found(self, sheet: Sheet) -> None:
        """This sheet speaks of a lost host, so it goes when the host is back."""
        self._show_until(sheet, lambda state: state.online)

    def _show_until(self, sheet: Sheet, outdated: Callable[[AtTable], bool]) -> None:
        self._until[sheet] = outdated
        sheet.closed.connect(lambda: self._until.pop(sheet))

    def _keep(self, key: str, wanted: bool, make: Callable[[], Sheet]) -> None:
        if wanted and key not in self._sheets:
            self._sheets[key] = make().open()
        elif not wanted and key in self._sheets:
            self._sheets.pop(key).dismiss()

    def _tell_of_end(self, state: Finished) -> None:
        if state.ending and state.ending.trouble != Trouble.TABLE_CLOSED and not self._told_of_end:
            self._told, self._told_of_end = worded(state.ending), True

    def _latest_news(self, state: TableState) -> Headline:
        if self._told:
            return self._told, [(tr("OK"), lambda: self.tell(""))]
        if self._in_passing:
            return self._in_passing, [(tr("OK"), lambda: self.mention(""))]
        news = self._obstacle_news(state) or self._knocks.news(state)
        return news or other_table_news(self._screen, self._visit, state) or ("", [])

    def _obstacle_news(self, state: TableState) -> Headline | None:
        def put_away(obstacle: Obstacle) -> None:
            self._obstacles_seen.add(obstacle)
            self.tell("")

        invitation = state.invitation if isinstance(state, AtTable) else None
        if not invitation or not (obstacle := invitation.obstacle) or obstacle in self._obstacles_seen:
            return None
        explain = partial(explain_obstacle, self._screen, obstacle, invitation.port)
        actions = [(tr("How to mend it…"), explain), (tr("OK"), partial(put_away, obstacle))]
        return worded(obstacle.headline), actions

    def _save_sheet(self) -> Sheet:
        visit = self._visit
        sheet = Sheet(self._screen, tr("The game could not be saved"), width=580, insistent=True)
        sheet.add_button(tr("Leave"), self.headlines.leave_requested.emit, "quiet", closes=False)
        if visit.host is not None or self._ending.state is not None:
            elsewhere = partial(
                choose_where_to_save, sheet, lambda path: visit.expect(visit.session.save_elsewhere(path))
            )
            sheet.add_button(tr("Save elsewhere…"), elsewhere, closes=False)
        sheet.add_button(
            tr("Try again"), lambda: visit.expect(visit.session.retry_save()), "primary", closes=False
        )
        return sheet

    def _rewind_sheet(self) -> Sheet:
        visit, guest = self._visit, self._visit.guest
        assert guest is not None
        sheet = Sheet(self._screen, "", width=560, insistent=True)
        sheet.add_button(tr("Decline and leave"), self.gave_up.emit, "quiet", closes=False)
        sheet.add_button(
            tr("Accept and play on"),
            lambda: visit.expect(guest.accept_rewind()),
            "primary",
            closes=False,
        )
        return sheet

    def _rewind_words(self, state: Rewind) -> tuple[str, str]:
        if state.other_host:
            title = tr("The game went on at another table")
            words = tr(
                "You saw the game as far as move {seen}. This host’s game is the same up to move {now}, "
                "and has got to move {reached}. If you play on here, what you saw after move {now} is lost."
            )
        elif state.from_move != state.to_move:
            title = tr("The game was wound back")
            words = tr(
                "The host has opened an older save. You saw the game as far as move {seen}, and it would go "
                "on from move {now}, with the cards shuffled afresh."
            )
        elif state.to_move:
            title = tr("The last cards would be drawn again")
            words = tr(
                "The host’s save ends in the middle of move {now}. No move is taken back, but the cards of "
                "that move would be drawn again, and may be different."
            )
        else:
            title = tr("The cards would be dealt again")
            words = tr("The host’s save ends before the deal, so the cards may be different this time.")
        noted = tr("The check of the finished game will mention it.")
        words = words.format(seen=state.from_move, now=state.to_move, reached=state.reached)
        return title, f"{words} {noted}"

    def _end_sheet(self, notice: Notice) -> Sheet:
        words, last = worded(notice), self._last_seen
        had_a_seat = isinstance(last, Playing) and bool(last.mine)
        if notice.trouble in _SEAT_TAKEN and (
            had_a_seat or (last is None and notice.trouble is Trouble.SEAT_MOVED)
        ):
            words += "\n\n" + tr(
                "If the host chooses “Hand it back”, under “Who is here”, choose this game among your games "
                "on the first screen, and you are back in your seat."
            )
        sheet = Sheet(self._screen, trouble_title(notice.trouble), words, insistent=True)
        if notice.trouble is Trouble.TABLE_CLOSED:
            sheet.add_button(tr("Join a table"), self.headlines.join_requested.emit)
        sheet.add_button(tr("Back to the first screen"), self.gave_up.emit, "primary")
        return sheet
