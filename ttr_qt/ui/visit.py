"""One visit to a table: its session, joined to Qt."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from ttr_qt.errors import Failure
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Listener, NewRole, Report, Response, Session
from ttr_qt.table.state import Connecting, Playing, TableState
from ttr_qt.table.troubles import Notice, Refused
from ttr_qt.ui.kit.errands import errand, when_answered
from ttr_qt.ui.lobby.memory import TableMemory


class Visit(QObject):
    """Begins a session as an errand, and brings its reports to Qt's thread, in order, until it is closed."""

    ready = Signal()
    """Only from now on is there a `session`, and are there any other signals."""
    failed = Signal(object)
    """With the Failure that kept it from beginning."""
    changed = Signal(object)
    noticed = Signal(object)
    role_changed = Signal()
    """There is a new `session`: this computer has become the host, or a guest. Its first state follows."""
    _reported = Signal(object)

    def __init__(self, begin: Callable[[Listener], Session]) -> None:
        super().__init__()
        self.starting = False
        """The game was told to start at once, so its lobby is not worth showing."""
        self.after_lesson = False
        """Its player comes straight from the guided game."""
        self.memory: TableMemory | None = None
        self.state: TableState = Connecting()
        self._open = True
        self._awaits_report = False
        self._early: list[Report] | None = []
        self._later: Session | None = None
        self._between_tables = False
        self._catching_up = QTimer(self, singleShot=True)
        self._catching_up.timeout.connect(self._catch_up)
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._begun = errand(lambda: begin(self._listen))
        when_answered(self._begun, self, self._begin, self._fail)

    @property
    def session(self) -> Session:
        return self._later or self._begun.result()

    @property
    def host(self) -> HostSession | None:
        return self.session if isinstance(self.session, HostSession) else None

    @property
    def guest(self) -> GuestSession | None:
        return self.session if isinstance(self.session, GuestSession) else None

    def expect(self, answer: Response, done: Callable[[], object] | None = None) -> None:
        """Wait for a command's answer. A refusal is `noticed`."""

        def refused(failure: Failure) -> None:
            if self._open and isinstance(failure, Refused):
                self.noticed.emit(failure.notice)

        when_answered(answer, self, lambda _: self._open and done and done(), refused)

    def as_host(
        self, ask: Callable[[HostSession], Response], done: Callable[[], object] | None = None
    ) -> None:
        """Nothing happens if this computer has stopped hosting since the button was made."""
        if self.host is not None:
            self.expect(ask(self.host), done)

    def close(self) -> None:
        if self._open:
            self._open, begun = False, self._begun
            errand(lambda: None if begun.exception() else begun.result().close())

    def _begin(self, session: Session) -> None:
        self._awaits_report = isinstance(session, HostSession)
        if self._awaits_report and not self._early:
            return  # Its first report is a moment away, and spares showing a page to wait on.
        self._awaits_report = False
        if self._open:
            self.ready.emit()
        # The window answers between making the table's frame and making its first screen.
        self._catching_up.start(0)

    def _catch_up(self) -> None:
        early, self._early = self._early or [], None
        for report in early:
            self._deliver(report)

    def _fail(self, failure: Failure) -> None:
        if self._open:
            self.failed.emit(failure)

    def _listen(self, report: Report) -> None:
        # Once closed it may be deleted at any moment, while the session is still winding down.
        with contextlib.suppress(RuntimeError):
            if self._open:
                self._reported.emit(report)

    @Slot(object)
    def _deliver(self, report: Report) -> None:
        if not self._open:
            return
        if self._early is not None:
            self._early.append(report)
            if self._awaits_report:
                self._begin(self.session)
        elif isinstance(report, NewRole):
            self._later, self._between_tables = report.session, True
            self.role_changed.emit()
        elif isinstance(report, Notice):
            self.noticed.emit(report)
        else:
            self._between_tables &= isinstance(report, Connecting)
            self.state = _on_the_way(self.state, report) if self._between_tables else report
            self.changed.emit(self.state)


def _on_the_way(last: TableState, now: TableState) -> TableState:
    """A host that has become a guest keeps its board until it is let in at the new table."""
    if not isinstance(last, Playing) or not isinstance(now, Connecting):
        return now
    as_guest = replace(last, hosting=False, invitation=None, borrowed=(), removed=(), rival=None)
    return replace(as_guest, contact=now.contact, vacancy=now.vacancy)
