"""`ttr-qt host`, which hands its table to seat 1 in mid-game, and freezes at the moment named first."""

import json
import os
import signal
import sys
import threading
import time

from ttr_qt.cli import main, tables
from ttr_qt.cli.commentary import Commentary
from ttr_qt.play import hosting
from ttr_qt.table.host import Host
from ttr_qt.table.state import Playing
from ttr_qt.table.succession import handing

MOVE = 8

# The answer comes just as the command prints its new role, and `print` writes a line in two parts.
_PRINTING = threading.Lock()


def tell(event, **fields):
    with _PRINTING:
        print(json.dumps({"event": event, **fields}), flush=True)


def hand_over(session):
    def due(state):
        playing = isinstance(state, Playing) and state.perspectives[None].view.moves >= MOVE
        return playing and 1 in state.invitation.heirs

    while not due(session.state):
        time.sleep(0.01)
    refused = session.hand_table(1).exception()
    tell("answer", refused=refused and refused.notice.text)


def run(moment):
    see_out, go_to, step_down = tables._see_out, handing.Handing._go_to, Host.step_down

    say = Commentary.say

    def saying(*words, **fields):
        with _PRINTING:
            say(*words, **fields)

    def reach(now):
        nonlocal moment
        if now == moment:
            # Once: if it hosts again just as a guest takes over, it steps down a second time.
            moment = None
            tell("frozen")
            os.kill(os.getpid(), signal.SIGSTOP)
            handing.PATIENCE = 1.0

    def seeing_out(commentary, session, path):
        threading.Thread(target=hand_over, args=[session], daemon=True).start()
        return see_out(commentary, session, path)

    def going_to(self, step):
        go_to(self, step)
        reach(step.name)

    def stepping_down(self, lead):
        reach("HOSTED")
        step_down(self, lead)

    tables._see_out, handing.Handing._go_to, Host.step_down = seeing_out, going_to, stepping_down
    Commentary.say, hosting.RETURNS_AFTER = saying, 1.0
    return main()


if __name__ == "__main__":
    sys.exit(run(sys.argv.pop(1)))
