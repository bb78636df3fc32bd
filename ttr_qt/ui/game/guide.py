"""The guided first game: a real game against the easy bot, made short."""

from ttr_qt.engine import Rules
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.session import Listener
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import Options, Place
from ttr_qt.ui.kit.language import tr

_RULES = Rules(keep_long_ticket=False, cars=22)
_SEED = 206
"""Deals two short tickets and the cards for a ferry and a tunnel. The coach does not depend on it."""


def start_guided_game(listener: Listener, name: str) -> HostSession:
    places = (Place(name, "red"), Place(tr("Conductor"), "blue", bot="easy"))
    session = HostSession.create(
        listener, load_map("europe"), places, Options(_RULES, youngest=0), seed=_SEED
    )
    session.start()
    return session
