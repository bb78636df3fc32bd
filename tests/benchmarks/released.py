"""The first release's `hard`, taken from the repository's history, as a bot for today's engine."""

import atexit
import importlib
import io
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ttr_qt.bots import Bot

FIRST_RELEASE = "d909bba"
RELEASED_HARD = f"{__name__}:ReleasedHard"
_PACKAGE = "released_bots"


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
    sys.path.append(folder.name)
    return importlib.import_module(_PACKAGE)


class ReleasedHard(Bot):
    def __init__(self, rng):
        super().__init__(rng)
        self.bot = released_bots().make_bot("hard", rng)

    def choose(self, view, history):
        return self.bot.choose(view, history)
