"""A session joined to Qt, and the ways to begin one."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot

from ttr_qt.errors import Failure
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Listener, Response, Session
from ttr_qt.storage.settings import Settings
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Connecting, TableState
from ttr_qt.table.troubles import Notice, Refused
from ttr_qt.ui.errands import errand, when_answered
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.shell.seating import is_here, own_name
from ttr_qt.ui.shell.usual import CodeMemory, TableKind, TableMemory, usual_map, usual_options, usual_rules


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
        self.memory: TableMemory | None = None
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

    def expect(self, answer: Response, done: Callable[[], object] | None = None) -> None:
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


def table_name(places: Sequence[Place], settings: Settings) -> str:
    """After this computer's player, or else the first person at it. Guests find their code by this name."""
    here = [place.name for place in places if is_here(place)]
    host = here[0] if here and own_name(settings) not in here else own_name(settings)
    return QCoreApplication.translate("Sitting", "{name}’s table").format(name=host)


def quick_game(settings: Settings, places: Sequence[Place], *, start: bool) -> Sitting:
    name = table_name(places, settings)

    def begin(listener: Listener) -> HostSession:
        options, (_, game_map) = Options(usual_rules(settings.rules)), usual_map(settings.map)
        session = HostSession.create(listener, game_map, places, options, name=name, grows=True)
        if start:
            session.start()
        return session

    sitting = Sitting(begin)
    sitting.starting = start
    return sitting


def usual_table(preferences: Preferences, kind: TableKind) -> Sitting:
    memory = TableMemory(preferences, kind)
    table, places = memory.table, memory.places()
    name = table_name(places, preferences.settings)

    def begin(listener: Listener) -> HostSession:
        map_name, game_map = usual_map(table.map)
        return HostSession.create(
            listener,
            game_map,
            places,
            usual_options(table, map_name),
            name=name,
            port=table.port,
            any_port=True,
            code=table.code or None,
            open=table.open,
            grows=True,
            listen=kind == "hosted",
        )

    sitting = Sitting(begin)
    sitting.memory = memory
    sitting.changed.connect(memory.follow)
    return sitting


def guided_game(settings: Settings) -> Sitting:
    from ttr_qt.ui.game.guide import start_guided_game

    return Sitting(lambda listener: start_guided_game(listener, own_name(settings)), guided=True)


def resume_game(preferences: Preferences, path: Path, player: int | None = None) -> Sitting:
    sitting, memory = (
        Sitting(lambda listener: HostSession.resume(listener, path, player=player)),
        CodeMemory(preferences),
    )
    # Qt would not keep the owner of a bound method alive.
    sitting.changed.connect(lambda state: memory.follow(state))
    return sitting


def rejoin_game(journal: Path) -> Sitting:
    return Sitting(lambda listener: GuestSession.rejoin(listener, journal))
