"""Whether a turn may be taken back, and the match that goes on if it is."""

from ttr_qt.phrases import Phrase
from ttr_qt.record.taking_back import has_moved, taken_back
from ttr_qt.table.clocks import Clock
from ttr_qt.table.match import Match
from ttr_qt.table.state import NOT_ON_ONE_COMPUTER
from ttr_qt.table.troubles import impossible


def why_no_take_back(match: Match) -> Phrase | None:
    """Spectators are no obstacle: they have nothing at stake, and are shown the game anew."""
    if match.ledger.revealed:
        return Phrase("The game is over.")
    if match.holders.had_guests or any(map(match.holder, range(len(match.keys)))):
        return NOT_ON_ONE_COMPUTER
    if not match.ledger.format.takes_back:
        return Phrase("This game was begun for an older copy of ttr-qt, so its turns cannot be taken back.")
    if match.local_seats and not _playing(match):
        return Phrase("A bot is playing for you, so there is no turn of yours to take back.")
    if not has_moved(match.scribe, _playing(match)):
        return Phrase("There is no turn to take back.")
    return None


def take_back(match: Match, clock: Clock) -> Match:
    """As it stood before the last turn of a person, whole or half made. Raises `Refused`."""
    if why := why_no_take_back(match):
        raise impossible(why)
    earlier = Match(taken_back(match.scribe, _playing(match)), match.options, clock)
    earlier.mind(match.stand_ins)
    return earlier


def _playing(match: Match) -> set[int]:
    """A bot that minds a seat would at once play its turn again, so those turns go with the bots'."""
    return set(match.local_seats) - match.stand_ins
