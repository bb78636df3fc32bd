"""A session joined to Qt, and the ways to begin one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot

from ttr_qt.atlas import Map
from ttr_qt.engine import Rules
from ttr_qt.errors import BadInput
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import Listener, Session
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.settings import Settings
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Notice, TableState
from ttr_qt.ui.shell.seating import GUEST, PERSON, own_name, own_place, with_seat

HOUSE_RULES = ("extra_tickets", "keep_long_ticket", "shared_stations")
"""Those that are remembered for the next table. The number of cars is not, since it goes with the map."""


class Sitting(QObject):
    """Brings what a session reports on its own thread to Qt's, in order, until it is closed."""

    changed = Signal(object)
    noticed = Signal(object)
    _reported = Signal(object)

    def __init__(self, begin: Callable[[Listener], Session], *, guided: bool = False) -> None:
        super().__init__()
        self.guided = guided
        self.starting = guided
        """The game was told to start at once, so its lobby is not worth showing."""
        self._open = True
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.state: TableState | None = None
        self.session = begin(self._listen)

    @property
    def host(self) -> HostSession | None:
        return self.session if isinstance(self.session, HostSession) else None

    @property
    def guest(self) -> GuestSession | None:
        return self.session if isinstance(self.session, GuestSession) else None

    def close(self) -> None:
        if self._open:
            self._open = False
            self.session.close()

    def _listen(self, report: TableState | Notice) -> None:
        if self._open:
            self._reported.emit(report)

    @Slot(object)
    def _deliver(self, report: TableState | Notice) -> None:
        if not self._open:
            return
        if isinstance(report, Notice):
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
    game_map, options = usual_map(settings), Options(usual_rules(settings))
    sitting = Sitting(
        lambda listener: HostSession.create(listener, game_map, tuple(places), options, name=name)
    )
    if start and sitting.host is not None:
        sitting.starting = True
        sitting.host.start()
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
    return Rules(**{rule: settings.rules[rule] for rule in HOUSE_RULES if rule in settings.rules})


def usual_map(settings: Settings) -> Map:
    """The last one played on, unless it has gone."""
    try:
        return load_map(settings.map)
    except BadInput:
        return load_map(Settings().map)
