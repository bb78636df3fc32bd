"""An X server whose pixels can be read as they are drawn."""

import mmap
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtGui import QImage

WIDTH, HEIGHT = 1920, 1080

_SAMPLES_APART = 4 * 1009
_COLORS_OF_A_PICTURE = 30


class Screen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.display = display
        self._dump = dump
        # In X's dump format the pixels follow a header and a table of 12-byte colours.
        header, colors = struct.unpack_from(">I72xI", dump)
        self._pixels = range(header + 12 * colors, header + 12 * colors + 4 * WIDTH * HEIGHT)

    def shows_a_picture(self) -> bool:
        """A window that is open but not yet painted has too few colours to count."""
        colors = {self._dump[at : at + 3] for at in self._pixels[::_SAMPLES_APART]}
        return len(colors) >= _COLORS_OF_A_PICTURE

    def glance(self) -> bytes:
        """Enough of the pixels to tell whether the picture has changed."""
        return self._dump[self._pixels.start : self._pixels.stop : 4 * 13]

    def photograph(self, path: Path) -> None:
        pixels = self._dump[self._pixels.start : self._pixels.stop]
        QImage(pixels, WIDTH, HEIGHT, QImage.Format.Format_RGB32).save(str(path))


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    """It listens only on an abstract socket, which belongs to the network namespace and reaches a chroot."""
    with tempfile.TemporaryDirectory() as folder:
        options = ("-displayfd", "1", "-nolisten", "unix", "-nolisten", "tcp", "-noreset", "-nocursor")
        command = ("Xvfb", *options, "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                display = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
