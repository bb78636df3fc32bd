"""Warning of the game's end."""

from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.view import TableView


class LastRound:
    def __init__(self, table: TableView, sounds: Sounds) -> None:
        self._table, self._sounds = table, sounds
        self._begun = False

    def follow(self) -> None:
        """This goes by the view and not by the event, so that no skipping or resuming can miss it."""
        table = self._table
        view, warned = table.playback.shown, self._begun
        self._begun = bool(view.final_turns)
        if self._begun and not warned:
            self._sounds.play("last-round")
            seat = min(range(len(view.players)), key=lambda seat: view.players[seat].cars)
            text = tr("{name} is nearly out of cars, so the game ends after this round.")
            table.announce(tr("Last round!"), text.format(name=table.scene.places[seat].name), "warning")
