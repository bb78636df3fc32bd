"""The guided first game: a real game, on a board and against a rival of its own."""

from ttr_qt.bots.conductor import CONDUCTOR
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.session import Listener
from ttr_qt.storage.maps import guided_map
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import AtTable
from ttr_qt.ui.kit.language import tr

SEED = 45908
"""Deals the pupil Bordeaux – Marseille, the rival Milan – Rome, and cards that keep the game short."""


def start_guided_game(listener: Listener, name: str) -> HostSession:
    places = (Place(name, "red"), Place(tr("Conductor"), "blue", bot=CONDUCTOR))
    session = HostSession.create(listener, guided_map(), places, Options(youngest=0), seed=SEED)
    session.start()
    return session


def is_guided(state: AtTable) -> bool:
    """The save names the rival and holds the map, so this is known after Continue too."""
    conducted = any(place.bot == CONDUCTOR for place in state.room.places)
    return conducted and state.hosting and state.map.board.name == guided_map().board.name
