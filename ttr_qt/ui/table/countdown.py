"""The coming end of the game, in words for one onlooker."""

from collections.abc import Sequence
from typing import NamedTuple

from ttr_qt.engine import Phase, View
from ttr_qt.engine.ending import low_on_cars, still_to_play
from ttr_qt.ui.kit.language import listed, tr


class Countdown(NamedTuple):
    words: str = ""
    short: str = ""
    """With no names, for where they do not fit."""
    last_round: bool = False


def countdown(view: View, you: int | None, names: Sequence[str], passes: int = 0) -> Countdown:
    """`passes` counts the latest turns that were passed, since a whole round of them ends a game too."""
    if view.phase is Phase.OVER:
        return Countdown()
    if view.final_turns:
        return _last_round(view, you, names)
    if passes:
        words = tr("The game ends after %n more [pass|passes] in a row", n=max(1, len(names) - passes))
        return Countdown(words, words)
    if not (low := low_on_cars(view)):
        return Countdown()
    lowest = min(low, key=lambda seat: (view.players[seat].cars, seat == you))
    cars = view.players[lowest].cars
    if lowest == you:
        words = tr("The end is near: you have %n [car|cars]", n=cars)
    else:
        words = tr("The end is near: {name} has %n [car|cars]", n=cars).format(name=names[lowest])
    return Countdown(words, tr("The end is near"))


def _last_round(view: View, you: int | None, names: Sequence[str]) -> Countdown:
    left = still_to_play(view)
    if you == left[0] == view.turn:
        # The prompt says whose last turn it is, and needs the room.
        words, short = tr("This is your last turn"), tr("Last round")
    elif you in left:
        words = short = tr("You have one more turn")
    elif you is None:
        words = tr("Last round: {names} [has one turn|have one turn each]", n=len(left))
        short = tr("Last round: %n [turn|turns] left", n=len(left))
    else:
        words = tr("You have had your last turn. {names} still [plays|play]", n=len(left))
        short = tr("You have had your last turn")
    return Countdown(words.format(names=listed([names[seat] for seat in left])), short, last_round=True)
