"""The first thing that the frozen game runs."""

import contextlib
import ctypes
import io
import sys

from ttr_qt.cli import main

_ERROR_ICON = 0x10


def launch() -> int:
    if sys.platform == "win32" and sys.stderr is None:
        # The program that has no console must still say why it failed.
        with contextlib.redirect_stderr(io.StringIO()) as complaints:
            status = main()
        if status and complaints.getvalue():
            ctypes.windll.user32.MessageBoxW(None, complaints.getvalue()[-2000:], "ttr-qt", _ERROR_ICON)
        return status
    return main()


if __name__ == "__main__":
    sys.exit(launch())
