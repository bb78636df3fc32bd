"""Warning of the game's end."""

from ttr_qt.engine.ending import still_to_play
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.countdown import countdown
from ttr_qt.ui.table.view import TableView


class LastRoundWarning:
    def __init__(self, table: TableView, sounds: Sounds) -> None:
        self._table, self._sounds = table, sounds
        self._begun = False

    def follow(self) -> None:
        """This goes by the view and not by the event, so that no skipping or resuming can miss it."""
        table = self._table
        view, warned = table.playback.shown, self._begun
        left = still_to_play(view)
        self._begun = bool(left)
        if not left or warned:
            return
        names, cars = [place.name for place in table.scene.places], view.players[left[-1]].cars
        if len(left) < len(names):
            text = countdown(view, view.seat, names).words
        elif left[-1] == view.seat:
            text = tr("You have %n [car|cars] left. Everyone has one more turn, and yours is last.", n=cars)
        else:
            text = tr("{name} has %n [car|cars] left. Everyone has one more turn, {name} too.", n=cars)
            text = text.format(name=names[left[-1]])
        self._sounds.play("last-round")
        table.announce(tr("Last round!"), text, "warning")
