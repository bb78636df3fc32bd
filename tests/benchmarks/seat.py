"""One seat of the LAN benchmarks: plays, and prints when it clicked and when it saw each result."""

import argparse
import json
import queue
import signal
import sys
import time
from random import Random

from ttr_qt.bots import make_bot
from ttr_qt.engine import Phase
from ttr_qt.play.hosting import HostSession
from ttr_qt.play.joining import GuestSession
from ttr_qt.play.session import NewRole
from ttr_qt.record.formats import FIRST
from ttr_qt.storage.maps import load_map
from ttr_qt.table.lobby_stage import LobbyStage
from ttr_qt.table.room import PLAYER_COLORS, Options, Place
from ttr_qt.table.state import AtTable, Finished, InGame, InLobby, Playing

PORT = 40123
PAUSE = 0.06
HEIR, RESTING = 1, 2
"""The seat that comes to host, and the one whose turn it is by then."""


def tell(event, **fields):
    sys.stdout.write(json.dumps({"event": event, "at": time.monotonic(), **fields}) + "\n")
    sys.stdout.flush()


class Seat:
    def __init__(self, address, rest_at):
        """From move `rest_at` on, one seat holds the game until the table has changed hands."""
        self.states, self.clicks, self.shown = queue.SimpleQueue(), {}, {}
        self.rest_at, self.told, self.restarts = rest_at, {}, 0
        if address:
            self.session = GuestSession.join(self.listen, f"{address}:{PORT}", name="")
        else:
            places = [Place("", color, remote=color != "red") for color in PLAYER_COLORS]
            self.session = HostSession.create(
                self.listen, load_map("europe"), places, Options(), port=PORT, open=True
            )

    def tell_of_change(self, event, value):
        if changed := self.told.get(event) != value:
            self.told[event] = value
            tell(event, **{event: value})
        return changed

    def listen(self, state):
        if isinstance(state, NewRole):
            self.session = state.session
        if not isinstance(state, AtTable):
            return
        now = time.monotonic()
        for seen in state.perspectives.values() if isinstance(state, InGame) else ():
            if seen.view.phase is not Phase.CHANCE:
                self.shown.setdefault(seen.view.moves, now)
        self.tell_of_change("online", state.online)
        if self.rest_at and isinstance(state, Playing):
            self.tell_of_change("seat", state.mine[0])
            self.tell_of_change("shown", max(self.shown, default=0))
            self.restarts += self.tell_of_change("playable", not state.halted) and not state.halted
        self.states.put(state)

    def click(self, *_):
        tell("click")
        if self.session.state.hosting:
            self.session.hand_table(HEIR)
        else:
            self.session.go_on_without_host()

    def play(self):
        bot, state, rested = make_bot("easy", Random()), self.session.state, None
        while not (isinstance(state, Finished) and state.settled):
            state = self.states.get()
            if state is not self.session.state:
                continue
            if state.hosting and isinstance(state, InLobby):
                self.session.start()
            for seen in (state.perspectives[seat] for seat in getattr(state, "to_move", ())):
                view = seen.view
                if self.rest_at and view.seat == RESTING and view.moves >= self.rest_at and rested is None:
                    rested = self.restarts
                    tell("resting", moves=view.moves)
                if view.moves + 1 not in self.clicks and rested != self.restarts:
                    # Thinking starts once the others have the last result, as it would on five computers.
                    time.sleep(0 if self.rest_at else PAUSE)
                    move = bot.choose(view, seen.history)
                    self.clicks[view.moves + 1] = time.monotonic()
                    self.session.play(view.seat, move, view.moves)
        self.session.close()
        tell("times", clicks=self.clicks, shown=self.shown, outlives_host=state.outlives_host)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", nargs="?", help="the host's; without it, this is the host")
    parser.add_argument("--first-format", action="store_true", help="host as if an older copy had come")
    parser.add_argument("--rest-at", type=int, help="wait there for SIGUSR1, which is the click")
    options = parser.parse_args()
    if options.first_format:
        LobbyStage.format = lambda _: FIRST
    signal.signal(signal.SIGUSR1, (seat := Seat(options.address, options.rest_at)).click)
    seat.play()
