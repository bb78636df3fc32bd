"""The first thing that the frozen game runs."""

import contextlib
import ctypes
import io
import os
import sys
from collections.abc import MutableMapping

from ttr_qt.cli import main

_ERROR_ICON = 0x10


def hide_bundle(environment: MutableMapping[str, str]) -> None:
    """Keep the programs that the game starts, such as a file manager, from loading our Qt for their own.

    The loader has read its path by now, and Qt knows where its plugins are.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.pop(name, None)
    if theirs := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = theirs
    # So a bot's process, which is this program again, sets its paths up for itself.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def launch() -> int:
    hide_bundle(os.environ)
    if sys.platform == "win32":
        # Other programs would inherit this folder, and hold its files open against an upgrade.
        os.add_dll_directory(vars(sys)["_MEIPASS"])
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        if sys.stderr is None:
            # The program that has no console must still say why it failed.
            with contextlib.redirect_stderr(io.StringIO()) as complaints:
                status = main()
            if status and complaints.getvalue():
                ctypes.windll.user32.MessageBoxW(None, complaints.getvalue()[-2000:], "ttr-qt", _ERROR_ICON)
            return status
    return main()


if __name__ == "__main__":
    sys.exit(launch())
