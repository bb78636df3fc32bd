"""Data folders for the program to be launched on."""

import os
import time
from random import Random

from ttr_qt.bots import make_bot
from ttr_qt.engine import STANDARD, Phase
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.offline import record_game
from ttr_qt.record.entries import PLAYER_COLORS
from ttr_qt.record.save import SAVE_FILE, Save
from ttr_qt.storage.maps import load_map
from ttr_qt.storage.settings import change_settings
from ttr_qt.table.room import Options, Place
from ttr_qt.table.state import Playing


def lay_home(home, *, cars, **settings):
    """With a game of five on Europe, whose state this gives: Ada’s turn, once someone has so few cars."""
    os.environ["TTR_QT_HOME"] = str(home)
    change_settings(name="Ada", **settings)
    places = [Place("Ada", "red"), *(Place(color.title(), color, bot="easy") for color in PLAYER_COLORS[1:])]
    session = HostSession.create(lambda _: None, load_map("europe"), places, Options(), seed=4)
    bot = make_bot("easy", Random(4))
    try:
        session.start().result()
        while True:
            state = session.state
            assert isinstance(state, Playing), state
            view, history = state.perspectives[0].view, state.perspectives[0].history
            if not view.my_move:
                time.sleep(0.001)
            elif view.phase is Phase.TURN and min(player.cars for player in view.players) <= cars:
                return state
            else:
                session.play(0, bot.choose(view, history), view.moves).exception()
    finally:
        session.close()


def add_old_games(home, count):
    """Finished games of five on Europe, one for each day before today."""
    europe, names = load_map("europe"), [color.title() for color in PLAYER_COLORS]
    for number in range(count):
        choose = make_bot("easy", Random(number)).choose
        record = record_game(europe, STANDARD, names, ["easy"] * len(names), choose, number, 2000)
        path = home / "saves" / f"old-{number}.ttr"
        path.write_bytes(SAVE_FILE.wrap(Save(record)))
        os.utime(path, (then := time.time() - 86400 * (number + 1), then))
