"""What a command learns when the program that was reading its output has had enough."""

import errno
import os
import stat
from contextlib import suppress

from ttr_qt.system import on_windows

_OUTPUT = 1


def reader_has_gone(error: BaseException) -> bool:
    if on_windows() and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename:
        # Windows says only "Invalid argument" of a write to a closed pipe.
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(_OUTPUT).st_mode)
    return isinstance(error, BrokenPipeError)
