"""The first release's `hard`, taken from the repository's history, as a bot for today's engine."""

import atexit
import importlib
import io
import subprocess
import sys
import zipfile
from functools import cache, cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ttr_qt.bots import Bot
from ttr_qt.engine import Board

FIRST_RELEASE = "d909bba"
RELEASED_HARD = f"{__name__}:ReleasedHard"
_PACKAGE = "released_bots"


def _twins(board):
    """For each route, the other track of its double route. Those bots knew the engine from inside."""
    return tuple(
        next((other for other in board.between(route.a, route.b) if other != index), None)
        for index, route in enumerate(board.routes)
    )


@cache
def released_bots():
    """Its `ttr_qt.bots` under another name, with its own card counting."""
    wanted = ["ttr_qt/bots", "ttr_qt/engine/odds.py"]
    archive = ["git", "-C", Path(__file__).parents[2], "archive", "--format=zip", FIRST_RELEASE, *wanted]
    packed = zipfile.ZipFile(io.BytesIO(subprocess.run(archive, capture_output=True, check=True).stdout))
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    (package := Path(folder.name, _PACKAGE)).mkdir()
    for name in packed.namelist():
        if name.endswith(".py"):
            source = packed.read(name).replace(b"ttr_qt.bots", _PACKAGE.encode())
            source = source.replace(b"ttr_qt.engine.odds", f"{_PACKAGE}.odds".encode())
            (package / Path(name).name).write_bytes(source)
    Board.twins = cached_property(_twins)
    Board.twins.__set_name__(Board, "twins")
    sys.path.append(folder.name)
    return importlib.import_module(_PACKAGE)


class ReleasedHard(Bot):
    def __init__(self, rng):
        super().__init__(rng)
        self.bot = released_bots().make_bot("hard", rng)

    def choose(self, view, history):
        return self.bot.choose(view, history)
