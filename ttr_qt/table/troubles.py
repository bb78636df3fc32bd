"""What can go wrong at a table, in words that say what to try."""

from ttr_qt.engine import Refusal
from ttr_qt.errors import Failure
from ttr_qt.table.state import Notice, Trouble

WORDS = {
    Trouble.MOVE_REFUSED: "That move is not allowed.",
    Trouble.STALE_MOVE: "The game moved on before that arrived, so it was not played.",
    Trouble.NOT_POSSIBLE: "That cannot be done just now.",
    Trouble.BOT_FAULT: "A bot made a mistake, so a legal move was made for it.",
    Trouble.NO_DISCOVERY: "Tables cannot be listed on this computer. Joining by address still works.",
    Trouble.TWO_HOSTS: "Two computers are hosting this game. Ask the hosts to close one of them.",
    Trouble.WRONG_CODE: "Wrong code. Ask the host to read you the code that the lobby shows now.",
    Trouble.CODE_NEEDED: "This table needs its join code. The host's lobby shows it.",
    Trouble.NO_CODE: "That table is open and has no code. If it is the one you want, join without a code.",
    Trouble.THROTTLED: "Too many wrong codes have been tried at this table. Wait a minute and try again.",
    Trouble.TABLE_FULL: "The table is full. Ask the host to add a seat, or watch as a spectator.",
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
    Trouble.UNEXPECTED: "Something went wrong. The game is safe up to its last move: open it again.",
}
ANOTHER_GAME = Notice(Trouble.TABLE_CLOSED, "The host has gone on to another game.")


def notice(trouble: Trouble, detail: str = "", refusal: Refusal | None = None) -> Notice:
    return Notice(trouble, str(refusal) if refusal else f"{WORDS[trouble]} {detail}".strip(), refusal)


class Refused(Failure):
    """A request that changed nothing."""

    def __init__(self, trouble: Trouble, text: str = "", refusal: Refusal | None = None) -> None:
        self.notice = Notice(trouble, text) if text else notice(trouble, refusal=refusal)
        super().__init__(self.notice.text)


def impossible(text: str) -> Refused:
    return Refused(Trouble.NOT_POSSIBLE, text)
