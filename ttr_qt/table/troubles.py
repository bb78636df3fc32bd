"""What can go wrong at a table, in words that say what to try."""

from dataclasses import dataclass
from enum import StrEnum

from ttr_qt.engine import Refusal
from ttr_qt.errors import Failure
from ttr_qt.phrases import NOTHING, Phrase, joined
from ttr_qt.table.evening import Evening


class Trouble(StrEnum):
    """From WRONG_CODE on, the stay at the table is over."""

    MOVE_REFUSED = "move-refused"
    STALE_MOVE = "stale-move"
    NOT_POSSIBLE = "not-possible"
    BOT_FAULT = "bot-fault"
    NO_DISCOVERY = "no-discovery"
    TWO_HOSTS = "two-hosts"
    SET_ASIDE = "set-aside"
    WRONG_CODE = "wrong-code"
    CODE_NEEDED = "code-needed"
    NO_CODE = "no-code"
    THROTTLED = "throttled"
    TABLE_FULL = "table-full"
    ALREADY_STARTED = "already-started"
    OTHER_VERSION = "other-version"
    NO_ANSWER = "no-answer"
    REMOVED = "removed"
    SEAT_MOVED = "seat-moved"
    TABLE_CLOSED = "table-closed"
    FLOOD = "flood"
    BAD_MESSAGE = "bad-message"
    BAD_HOST = "bad-host"
    DAMAGED_JOURNAL = "damaged-journal"
    WHOSE_SEAT = "whose-seat"
    HANDED_OVER = "handed-over"
    UNEXPECTED = "unexpected"


@dataclass(frozen=True)
class Notice:
    """Something to tell the player once. `text` says, in plain words, what happened and what to try."""

    trouble: Trouble
    text: Phrase
    refusal: Refusal | None = None
    name: str = ""
    """Whose seat it is, for WHOSE_SEAT."""

    @property
    def phrase(self) -> Phrase:
        return self.refusal.phrase if self.refusal else self.text


_WORDS = {
    Trouble.MOVE_REFUSED: Phrase("That move is not allowed."),
    Trouble.STALE_MOVE: Phrase("The game moved on before that arrived, so it was not played."),
    Trouble.NOT_POSSIBLE: Phrase("That cannot be done just now."),
    Trouble.BOT_FAULT: Phrase("A bot made a mistake, so a legal move was made for it."),
    Trouble.NO_DISCOVERY: Phrase("Tables cannot be listed on this computer. Joining by address still works."),
    Trouble.TWO_HOSTS: Phrase("Two computers are hosting this game. Ask the hosts to close one of them."),
    Trouble.SET_ASIDE: Phrase("The game goes on as it was played at the other table."),
    Trouble.DAMAGED_JOURNAL: Phrase(
        "This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host "
        "for a one-time code (New computer, under Who is here) and join with that."
    ),
    Trouble.WRONG_CODE: Phrase(
        "Wrong code. Ask the host to read out the code that shows now, with any letter."
    ),
    Trouble.CODE_NEEDED: Phrase("This table needs its join code. The host's lobby shows it."),
    Trouble.NO_CODE: Phrase(
        "That table is open and has no code. If it is the one you want, join without a code."
    ),
    Trouble.THROTTLED: Phrase(
        "Too many wrong codes have been tried at this table. Wait a minute and try again."
    ),
    Trouble.TABLE_FULL: Phrase("The table is full. You can watch, and sit down if a seat comes free."),
    Trouble.ALREADY_STARTED: Phrase(
        "The game has already started. You can watch as a spectator, or ask the host to hand you a seat."
    ),
    Trouble.OTHER_VERSION: Phrase(
        "The host runs another version of ttr-qt. Install the same one on both computers."
    ),
    Trouble.NO_ANSWER: Phrase(
        "Nothing answers there. Check the address and port, and that the table is still open. A firewall, "
        "Windows' Public network profile, a VPN or Wi-Fi client isolation can also block the way."
    ),
    Trouble.REMOVED: Phrase("The host removed you from the table. Ask the host if that was a mistake."),
    Trouble.SEAT_MOVED: Phrase(
        "Your seat is now played from another computer. The host can hand it back to you."
    ),
    Trouble.TABLE_CLOSED: Phrase("The host closed the table."),
    Trouble.FLOOD: Phrase("This computer sent too much too quickly, so the host hung up."),
    Trouble.BAD_MESSAGE: Phrase(
        "The host could not understand this computer. Install the same version on both."
    ),
    Trouble.BAD_HOST: Phrase("The host sent something that no honest table would, so this computer left."),
    Trouble.WHOSE_SEAT: Phrase("This computer holds someone else's seat at this table."),
    Trouble.HANDED_OVER: Phrase("The others play on. Continue, on the first screen, brings you back."),
    Trouble.UNEXPECTED: Phrase("Something went wrong. The game is safe up to its last move: open it again."),
}


def notice(trouble: Trouble, detail: Phrase = NOTHING, refusal: Refusal | None = None) -> Notice:
    return Notice(trouble, refusal.phrase if refusal else joined(" ", [_WORDS[trouble], detail]), refusal)


def bad_host(cause: object) -> Notice:
    return notice(Trouble.BAD_HOST, Phrase("({cause})", cause=cause))


class Refused(Failure):
    """A request that changed nothing."""

    def __init__(
        self, trouble: Trouble, text: Phrase = NOTHING, refusal: Refusal | None = None, *, name: str = ""
    ) -> None:
        self.notice = Notice(trouble, text or notice(trouble, refusal=refusal).text, refusal, name)
        super().__init__(self.notice.text)


def impossible(text: Phrase) -> Refused:
    return Refused(Trouble.NOT_POSSIBLE, text)


def changing_hands() -> Refused:
    return impossible(Phrase("The table is changing hands. Try again in a moment."))


def require_moving(evening: Evening) -> None:
    if evening.cannot_save:
        raise impossible(Phrase("The game cannot go on until the host has saved it."))
    if evening.stopped:
        raise impossible(Phrase("The host has stopped for today."))
    if evening.missing:
        raise impossible(Phrase("The game waits until everyone is back, or the host goes on without them."))
    if evening.handing_to is not None:
        raise impossible(Phrase("The table is being handed to another computer. Try again in a moment."))
    if evening.choosing:
        raise impossible(Phrase("The game waits until the host has chosen how it goes on."))
    if evening.halted:
        raise impossible(Phrase("The game is paused."))
