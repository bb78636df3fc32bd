"""One seat of the latency benchmark: plays, and prints when it clicked and when it saw each result."""

import json
import queue
import sys
import time
from random import Random

from ttr_qt.bots import make_bot
from ttr_qt.engine import Phase
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.storage.maps import load_map
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.state import AtTable, Finished, InGame, InLobby

PORT = 40123
PAUSE = 0.06


def tell(event, **fields):
    print(json.dumps({"event": event, "at": time.monotonic(), **fields}), flush=True)


def main(address=None):
    states, clicks, shown, presence = queue.SimpleQueue(), {}, {}, [None]

    def listen(state):
        if isinstance(state, AtTable):
            now = time.monotonic()
            for seen in state.perspectives.values() if isinstance(state, InGame) else ():
                if seen.view.phase is not Phase.CHANCE:
                    shown.setdefault(seen.view.moves, now)
            if state.online != presence[-1]:
                presence.append(state.online)
                tell("online", online=state.online, at=now)
            states.put(state)

    if address:
        session = GuestSession.join(listen, f"{address}:{PORT}", name="")
    else:
        places = [Place("", color, remote=color != "red") for color in PLAYER_COLORS]
        session = HostSession.create(listen, load_map("europe"), places, Options(), port=PORT, open=True)
    bot, state = make_bot("easy", Random()), session.state
    while not (isinstance(state, Finished) and state.settled):
        state = states.get()
        if state is not session.state:
            continue
        if state.hosting and isinstance(state, InLobby):
            session.start()
        for seen in (state.perspectives[seat] for seat in getattr(state, "to_move", ())):
            view = seen.view
            if view.moves + 1 not in clicks:
                # Thinking starts once the others have the last result, as it would on five computers.
                time.sleep(PAUSE)
                move = bot.choose(view, seen.history)
                clicks[view.moves + 1] = time.monotonic()
                session.play(view.seat, move, view.moves)
    session.close()
    tell("times", clicks=clicks, shown=shown)


if __name__ == "__main__":
    main(*sys.argv[1:])
