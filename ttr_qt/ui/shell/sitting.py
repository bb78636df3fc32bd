"""A session joined to Qt, and the ways to begin one."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot

from ttr_qt.atlas import Map
from ttr_qt.engine import Rules
from ttr_qt.engine.rules import SWITCHES
from ttr_qt.errors import BadInput, Failure
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Answer, Listener, Session
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.settings import Settings
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Connecting, TableState
from ttr_qt.table.troubles import Notice, Refused
from ttr_qt.ui.errands import errand, when_answered
from ttr_qt.ui.shell.seating import GUEST, PERSON, own_name, own_place, with_seat


class Sitting(QObject):
    """Begins a session as an errand, and brings its reports to Qt's thread, in order, until it is closed."""

    ready = Signal()
    """Only from now on is there a `session`, and are there any other signals."""
    failed = Signal(object)
    """With the Failure that kept it from beginning."""
    changed = Signal(object)
    noticed = Signal(object)
    _reported = Signal(object)

    def __init__(self, begin: Callable[[Listener], Session], *, guided: bool = False) -> None:
        super().__init__()
        self.guided = guided
        self.starting = guided
        """The game was told to start at once, so its lobby is not worth showing."""
        self.state: TableState = Connecting()
        self._open = True
        self._early: list[TableState | Notice] | None = []
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._begun = errand(lambda: begin(self._listen))
        when_answered(self._begun, self, self._begin, self._fail)

    @property
    def session(self) -> Session:
        return self._begun.result()

    @property
    def host(self) -> HostSession | None:
        return self.session if isinstance(self.session, HostSession) else None

    @property
    def guest(self) -> GuestSession | None:
        return self.session if isinstance(self.session, GuestSession) else None

    def expect(self, answer: Answer, done: Callable[[], object] | None = None) -> None:
        """Wait for a command's answer. A refusal is `noticed`."""

        def refused(failure: Failure) -> None:
            if self._open and isinstance(failure, Refused):
                self.noticed.emit(failure.notice)

        when_answered(answer, self, lambda _: self._open and done and done(), refused)

    def close(self) -> None:
        if self._open:
            self._open, begun = False, self._begun
            errand(lambda: None if begun.exception() else begun.result().close())

    def _begin(self, _: Session) -> None:
        early, self._early = self._early or [], None
        if self._open:
            self.ready.emit()
        for report in early:
            self._deliver(report)

    def _fail(self, failure: Failure) -> None:
        if self._open:
            self.failed.emit(failure)

    def _listen(self, report: TableState | Notice) -> None:
        # Once closed it may be deleted at any moment, while the session is still winding down.
        with contextlib.suppress(RuntimeError):
            if self._open:
                self._reported.emit(report)

    @Slot(object)
    def _deliver(self, report: TableState | Notice) -> None:
        if not self._open:
            return
        if self._early is not None:
            self._early.append(report)
        elif isinstance(report, Notice):
            self.noticed.emit(report)
        else:
            self.state = report
            self.changed.emit(report)


def table_name(places: Sequence[Place]) -> str:
    """After the first person at this computer."""
    host = next(place for place in places if not place.bot and not place.remote)
    return QCoreApplication.translate("Sitting", "{name}’s table").format(name=host.name)


def new_table(settings: Settings, places: Sequence[Place], *, start: bool = False) -> Sitting:
    name = table_name(places)

    def begin(listener: Listener) -> HostSession:
        options = Options(usual_rules(settings))
        session = HostSession.create(listener, usual_map(settings), tuple(places), options, name=name)
        if start:
            session.start()
        return session

    sitting = Sitting(begin)
    sitting.starting = start
    return sitting


def table_for_two(settings: Settings, *, remote: bool) -> Sitting:
    return new_table(settings, with_seat((own_place(settings),), GUEST if remote else PERSON))


def guided_game(settings: Settings) -> Sitting:
    from ttr_qt.ui.game.guide import start_guided_game

    return Sitting(lambda listener: start_guided_game(listener, own_name(settings)), guided=True)


def resume_game(path: Path) -> Sitting:
    return Sitting(lambda listener: HostSession.resume(listener, path))


def rejoin_game(journal: Path) -> Sitting:
    return Sitting(lambda listener: GuestSession.rejoin(listener, journal))


def usual_rules(settings: Settings) -> Rules:
    """The number of cars is not remembered, since it goes with the map."""
    return Rules(**{rule: settings.rules[rule] for rule in SWITCHES if rule in settings.rules})


def usual_map(settings: Settings) -> Map:
    """The last one played on, unless it has gone."""
    try:
        return load_map(settings.map)
    except BadInput:
        return load_map(Settings().map)
