"""Gets a legal move out of any bot, however it behaves."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from ttr_qt.bots.bot import Bot
from ttr_qt.bots.easy import EasyBot
from ttr_qt.engine import Event, MalformedMove, Move, View, refusal
from ttr_qt.phrases import Phrase, made_plain

_FAULT_LENGTH = 300


class Decision(Struct, frozen=True):
    """A legal move. With a `fault`, a sentence that names the bot, the move was made in its stead."""

    move: Move
    fault: Phrase | None = None


def decide(name: str, bot: Bot, view: View, history: Sequence[Event]) -> Decision:
    try:
        move = bot.choose(view, history)
    except (Exception, SystemExit) as error:
        return overrule(name, crash(error), view, history)
    return judge(name, move, view, history)


def judge(name: str, move: Move, view: View, history: Sequence[Event]) -> Decision:
    try:
        why = refusal(view, move)
    except MalformedMove as error:
        offence = Phrase("The bot {name} proposed a malformed move ({error})", error=error)
        return overrule(name, offence, view, history)
    if why:
        offence = Phrase("The bot {name} proposed the illegal move '{move}' ({why})", move=str(move), why=why)
        return overrule(name, offence, view, history)
    return Decision(move)


def overrule(name: str, offence: Phrase, view: View, history: Sequence[Event]) -> Decision:
    """A beginner's move, in place of the one that a bot failed to give. `offence` is given the `name`."""
    move = EasyBot(Random(view.moves)).choose(view, history)
    return Decision(move, made_plain(offence.given(name=name), _FAULT_LENGTH))


def crash(error: BaseException) -> Phrase:
    return Phrase("The bot {name} raised {error}", error=describe(error))


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
