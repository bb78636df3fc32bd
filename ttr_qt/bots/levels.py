"""Bots by name."""

import importlib
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from ttr_qt.bots.aimless import RandomBot
from ttr_qt.bots.bot import Bot
from ttr_qt.bots.champion import Champion
from ttr_qt.bots.conductor import CONDUCTOR, Conductor
from ttr_qt.bots.easy import EasyBot
from ttr_qt.bots.gentle import GentleBot
from ttr_qt.bots.referee import describe
from ttr_qt.bots.strategist import Strategist
from ttr_qt.bots.style import BLOCKER, BUILDER, CASUAL, COLLECTOR, HARD, NORMAL
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase

_BUILT_IN: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "gentle": GentleBot,
    "easy": EasyBot,
    "casual": partial(Strategist, style=CASUAL),
    "collector": partial(Strategist, style=COLLECTOR),
    "builder": partial(Strategist, style=BUILDER),
    "blocker": partial(Strategist, style=BLOCKER),
    "normal": partial(Strategist, style=NORMAL),
    "hard": partial(Strategist, style=HARD),
    "champion": Champion,
    CONDUCTOR: Conductor,
}
LEVELS = tuple(name for name in _BUILT_IN if name != CONDUCTOR)
"""Those that a player can choose."""


def make_bot(name: str, rng: Random) -> Bot:
    """One of `LEVELS`, or `module:Class` from the current folder or Python's path."""
    if name in _BUILT_IN:
        return _BUILT_IN[name](rng)
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise BadInput(
            Phrase("there is no bot {name}: choose {levels} or module:Class", name=repr(name), levels=LEVELS)
        )
    try:
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.append(here)
        kind = getattr(importlib.import_module(module), attribute)
        bot = kind(rng) if isinstance(kind, type) and issubclass(kind, Bot) else None
    except (Exception, SystemExit) as error:
        raise BadInput(
            Phrase("the bot {name} cannot be loaded: {error}", name=repr(name), error=describe(error))
        ) from error
    if bot is None:
        raise BadInput(Phrase("the bot {name} is not a subclass of ttr_qt.bots.Bot", name=repr(name)))
    return bot
