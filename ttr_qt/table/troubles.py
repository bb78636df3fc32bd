"""What can go wrong at a table, in words that say what to try."""

from dataclasses import dataclass
from enum import StrEnum

from ttr_qt.engine import Refusal
from ttr_qt.errors import Failure
from ttr_qt.table.evening import Evening


class Trouble(StrEnum):
    """From WRONG_CODE on, the stay at the table is over."""

    MOVE_REFUSED = "move-refused"
    STALE_MOVE = "stale-move"
    NOT_POSSIBLE = "not-possible"
    BOT_FAULT = "bot-fault"
    NO_DISCOVERY = "no-discovery"
    TWO_HOSTS = "two-hosts"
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
    UNEXPECTED = "unexpected"


@dataclass(frozen=True)
class Notice:
    """Something to tell the player once. `text` says, in plain English, what happened and what to try."""

    trouble: Trouble
    text: str
    refusal: Refusal | None = None
    name: str = ""
    """Whose seat it is, for WHOSE_SEAT."""


WORDS = {
    Trouble.MOVE_REFUSED: "That move is not allowed.",
    Trouble.STALE_MOVE: "The game moved on before that arrived, so it was not played.",
    Trouble.NOT_POSSIBLE: "That cannot be done just now.",
    Trouble.BOT_FAULT: "A bot made a mistake, so a legal move was made for it.",
    Trouble.NO_DISCOVERY: "Tables cannot be listed on this computer. Joining by address still works.",
    Trouble.TWO_HOSTS: "Two computers are hosting this game. Ask the hosts to close one of them.",
    Trouble.DAMAGED_JOURNAL: (
        "This computer had a seat at this table, but its file is damaged. To get the seat back, ask the host "
        "for a one-time code (New computer, under Who is here) and join with that."
    ),
    Trouble.WRONG_CODE: "Wrong code. Ask the host to read you the code that the lobby shows now.",
    Trouble.CODE_NEEDED: "This table needs its join code. The host's lobby shows it.",
    Trouble.NO_CODE: "That table is open and has no code. If it is the one you want, join without a code.",
    Trouble.THROTTLED: "Too many wrong codes have been tried at this table. Wait a minute and try again.",
    Trouble.TABLE_FULL: "The table is full. You can watch, and sit down if a seat comes free.",
    Trouble.ALREADY_STARTED: (
        "The game has already started. You can watch as a spectator, or ask the host to hand you a seat."
    ),
    Trouble.OTHER_VERSION: "The host runs another version of ttr-qt. Install the same one on both computers.",
    Trouble.NO_ANSWER: (
        "Nothing answers there. Check the address and port, and that the table is still open. A firewall, "
        "Windows' Public network profile, a VPN or Wi-Fi client isolation can also block the way."
    ),
    Trouble.REMOVED: "The host removed you from the table. Ask the host if that was a mistake.",
    Trouble.SEAT_MOVED: "Your seat is now played from another computer. The host can hand it back to you.",
    Trouble.TABLE_CLOSED: "The host closed the table.",
    Trouble.FLOOD: "This computer sent too much too quickly, so the host hung up.",
    Trouble.BAD_MESSAGE: "The host could not understand this computer. Install the same version on both.",
    Trouble.BAD_HOST: "The host sent something that no honest table would, so this computer left.",
    Trouble.WHOSE_SEAT: "This computer holds someone else's seat at this table.",
    Trouble.UNEXPECTED: "Something went wrong. The game is safe up to its last move: open it again.",
}


def notice(trouble: Trouble, detail: str = "", refusal: Refusal | None = None) -> Notice:
    return Notice(trouble, str(refusal) if refusal else f"{WORDS[trouble]} {detail}".strip(), refusal)


class Refused(Failure):
    """A request that changed nothing."""

    def __init__(
        self, trouble: Trouble, text: str = "", refusal: Refusal | None = None, *, name: str = ""
    ) -> None:
        self.notice = Notice(trouble, text or notice(trouble, refusal=refusal).text, refusal, name)
        super().__init__(self.notice.text)


def impossible(text: str) -> Refused:
    return Refused(Trouble.NOT_POSSIBLE, text)


def require_moving(evening: Evening) -> None:
    if evening.cannot_save:
        raise impossible("The game cannot go on until the host has saved it.")
    if evening.stopped:
        raise impossible("The host has stopped for today.")
    if evening.missing:
        raise impossible("The game waits until everyone is back, or the host goes on without them.")
    if evening.halted:
        raise impossible("The game is paused.")
