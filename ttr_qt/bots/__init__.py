"""Computer players: a seat's view and the public history in, a move out."""

from ttr_qt.bots.bot import Bot
from ttr_qt.bots.hinting import hint
from ttr_qt.bots.hints import Hint, Why
from ttr_qt.bots.levels import LEVELS, make_bot
from ttr_qt.bots.referee import Decision, decide

__all__ = ["LEVELS", "Bot", "Decision", "Hint", "Why", "decide", "hint", "make_bot"]
