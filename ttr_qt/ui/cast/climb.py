"""A win on the ladder, told above the results, with the way to the next rung."""

from collections.abc import Callable, Collection

from ttr_qt.bots.cast import LADDER
from ttr_qt.table.room import Place
from ttr_qt.table.state import Finished
from ttr_qt.ui.cast.company import next_to_beat
from ttr_qt.ui.cast.portrait import Portrait
from ttr_qt.ui.cast.victories import Victories
from ttr_qt.ui.gaps import passed
from ttr_qt.ui.kit import Button, Label, Panel, plain_tooltip, row
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.words import bot_title, manner_words


class Climb(Panel):
    """Hidden until the game is known to count. `challenge` is given the winner, and the next level."""

    def __init__(self, challenge: Callable[[Place, str], object]) -> None:
        super().__init__(paper=True)
        self._challenge = challenge
        self._line = row(spacing=8)
        self._line.setContentsMargins(16, 5, 12, 5)
        self.setLayout(self._line)
        self.hide()

    def show_state(self, state: Finished) -> None:
        places, winner = state.room.places, _winner_here(state)
        beaten = [each for each in LADDER if any(place.bot == each.level for place in places)]
        if self._line.count() or winner is None or not beaten:
            return
        # A released game's bots have other names than the ladder's.
        names = [next(place.name for place in places if place.bot == each.level) for each in beaten]
        words = (
            tr("{name} has beaten {opponents} on the ladder.")
            if beaten[-1] != LADDER[-1]
            else tr("{name} has beaten {opponents}, and stands at the top of the ladder!")
        )
        for each in beaten:
            self._line.addWidget(Portrait(each.level, 36))
        said = words.format(name=winner.name, opponents=listed(names))
        self._line.addWidget(Label(said, "label", 16, elide=True), 1)
        # The next game is for two, and would leave any other people behind.
        if sum(not place.bot for place in places) == 1:
            victories = Victories(self)
            # This game's save may not be among those that were read.
            here = {each.level for each in beaten}
            victories.arrived.connect(lambda: self._offer(winner, victories.of(winner.name) | here))
        self.show()

    def _offer(self, winner: Place, beaten: Collection[str]) -> None:
        if (opponent := next_to_beat(beaten)) is None:
            return
        level, text = opponent.level, tr("Next: play {name}").format(name=opponent.name)
        button = Button(text, then=lambda: self._challenge(winner, level))
        button.setToolTip(plain_tooltip(f"{bot_title(level)}\n{manner_words(level)}"))
        self._line.addWidget(Portrait(level, 36))
        self._line.addWidget(button)


def _winner_here(state: Finished) -> Place | None:
    """The person at this computer who won, if the statistics count the game."""
    result = state.any_perspective.view.result
    if result is None or state.practice or state.record is None or not passed(state.verdict):
        return None
    return next((state.room.places[seat] for seat in result.winners if seat in state.mine), None)
