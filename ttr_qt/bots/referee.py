"""Gets a legal move out of any bot, however it behaves."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from ttr_qt.bots.bot import Bot
from ttr_qt.bots.easy import EasyBot
from ttr_qt.engine import Event, MalformedMove, Move, View, refusal
from ttr_qt.text import plain

_FAULT_LENGTH = 300


class Decision(Struct, frozen=True):
    """A legal move. With a `fault`, a sentence that names the bot, the move was made in its stead."""

    move: Move
    fault: str | None = None


def decide(name: str, bot: Bot, view: View, history: Sequence[Event]) -> Decision:
    try:
        move = bot.choose(view, history)
    except (Exception, SystemExit) as error:
        return overrule(name, f"raised {describe(error)}", view, history)
    return judge(name, move, view, history)


def judge(name: str, move: Move, view: View, history: Sequence[Event]) -> Decision:
    try:
        why = refusal(view, move)
    except MalformedMove as error:
        return overrule(name, f"proposed a malformed move ({error})", view, history)
    if why:
        return overrule(name, f"proposed the illegal move '{move}' ({why})", view, history)
    return Decision(move)


def overrule(name: str, offence: str, view: View, history: Sequence[Event]) -> Decision:
    """A beginner's move, in place of the one that a bot failed to give."""
    move = EasyBot(Random(view.moves)).choose(view, history)
    return Decision(move, plain(f"The bot {name} {offence}", _FAULT_LENGTH))


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
