"""A move with the reason for it: typed, and in words."""

from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from ttr_qt.engine import Move
from ttr_qt.phrases import Phrase


class Why(Enum):
    """Each is shown under the words for the move itself."""

    KEEP_FREE = Phrase("That is %n more [point|points] for no more cars")
    KEEP_FITTING = Phrase(
        "That is %n more [point|points], and all your tickets need {need} of your {cars} cars"
    )
    KEEP_WITH_STATION = Phrase("That is %n more [point|points], with the help of a station")
    KEEP_LEAST_RISK = Phrase("You may not finish them all, but this choice risks only %n [point|points]")
    KEEP_LEAST_LOSS = Phrase("You must keep some, and this choice leaves you the most points")

    CLAIM_FINISHES = Phrase("It finishes {tickets}, for %n [point|points]")
    CLAIM_ONLY_WAY = Phrase("%n [point hangs|points hang] on it, and there is no way round")
    CLAIM_CONTESTED = Phrase("%n [point hangs|points hang] on it, and a rival may take it first")
    CLAIM_SHORT_WAY = Phrase("%n [point hangs|points hang] on it, and the way round takes {cars}")
    CLAIM_PLANNED = Phrase("%n [point hangs|points hang] on it, and you have the cards")
    CLAIM_ADDED = Phrase("You added it to your plan, and it scores %n [point|points]")
    CLAIM_OTHER_WAY = Phrase("It is on a way to finish {tickets}, for %n [point|points]")
    CLAIM_TO_BLOCK = Phrase(
        "Your tickets do not need it, but a rival seems to, and it scores %n [point|points]"
    )
    CLAIM_SPARE_CARS = Phrase(
        "Your tickets do not need it, but it scores %n [point|points] with cars that they leave over"
    )
    CLAIM_FOR_PATH = Phrase("It scores %n [point|points], and brings your longest path to {length}")
    CLAIM_FOR_POINTS = Phrase("It turns your cards into %n [point|points]")
    CLAIM_LAST = Phrase("This is your last turn, and it scores %n [point|points]")

    STATION_FINISHES = Phrase("It lends you {route}, which finishes {tickets}, for %n [point|points]")
    STATION_OPENS = Phrase("It lends you {route}, on a way to finish {tickets}, for %n [point|points]")
    STATION_SAVES = Phrase("It lends you {route}, which saves %n [car|cars]")

    TAKE_NEEDED = Phrase("%n [point hangs|points hang] on {route}: you need {cards}")
    TAKE_NEEDED_IN_ALL = Phrase(
        "%n [point hangs|points hang] on {route}. With your other routes, you need {cards}"
    )
    TAKE_FOR_GRAY = Phrase(
        "%n [point hangs|points hang] on {route}. It is gray, so {color} cards can pay for it"
    )
    TAKE_ADDED = Phrase("You added {route} to your plan, which needs %n more {color}")
    TAKE_FOR_FERRY = Phrase(
        "The ferry {route} is on your way: you need %n more [locomotive|locomotives] in all"
    )
    TAKE_WILD = Phrase("You need %n more [card|cards], and a locomotive stands for any colour")
    TAKE_OTHER_WAY = Phrase("It goes toward {route}, on a way to finish {tickets}, for %n [point|points]")
    TAKE_EXTRA = Phrase(
        "Your tickets need no face-up colour, but this goes toward {route}, for %n [point|points]"
    )
    TAKE_TOWARD = Phrase("It goes toward {route}, which scores %n [point|points]")
    TAKE_SPARE = Phrase("It makes %n of that kind in your hand, for a later route")
    DRAW_FOR_NEEDS = Phrase(
        "No colour that you lack lies face up. The chance of drawing a card that you need is {percent}%"
    )
    DRAW_OVER_GRAY = Phrase(
        "The face-up cards only go toward gray routes. The chance of drawing a better one is {percent}%"
    )
    DRAW_IN_VAIN = Phrase("No card that you lack is face up or in the deck, so this only fills your hand")
    DRAW_ANY = Phrase("No face-up colour beats the deck, where the chance of a locomotive is {percent}%")
    DRAW_LAST = Phrase("This is your last turn, and no move is likely to add to your score")

    TICKETS_IDLE_CARS = Phrase("No ticket needs your %n [car|cars], and there is time for more")
    TICKETS_SPARE_CARS = Phrase(
        "Your tickets need only {need} of your %n [car|cars], and there is time for more"
    )
    TICKETS_JOINED = Phrase(
        "It is a gamble: you have joined %n of the {unseen} tickets that you have not seen, "
        "and must keep {keep}"
    )

    PAY_PLANNED = Phrase("%n [point hangs|points hang] on this tunnel, and turning back loses the turn")
    PAY_FOR_POINTS = Phrase("It scores %n [point|points], and turning back loses the turn")
    DECLINE_SHORT = Phrase("You are %n [card|cards] short. The cards that you laid come back")
    DECLINE_DEAR = Phrase("%n more [card is|cards are] worth more to you than this turn. You can try again")
    NO_BETTER = Phrase("No other move that you can make would gain more")
    NO_CHOICE = Phrase("There is nothing else that you can do")

    def given(self, **figures: object) -> "Explanation":
        return Explanation(self, self.value.given(**figures))


class Explanation(NamedTuple):
    why: Why
    phrase: Phrase


class Hint(Struct, frozen=True):
    move: Move
    why: Why
    phrase: Phrase
    """The reason with its figures, and what else should be known before the move is made."""

    def __str__(self) -> str:
        return str(self.phrase)
