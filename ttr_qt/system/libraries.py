"""The Linux libraries that Qt needs, and the packages that hold them.

Qt's own message often blames the wrong library, so we try each one ourselves. The installer uses this
module before anything is installed: it may import the standard library alone.
"""

import ctypes
import shutil
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ttr_qt.system import on_linux

Manager = Literal["apt", "dnf", "pacman"]

_INSTALL: dict[Manager, tuple[str, ...]] = {
    "apt": ("apt-get", "install", "--yes", "--no-install-recommends"),
    "dnf": ("dnf", "install", "--assumeyes"),
    "pacman": ("pacman", "--sync", "--needed", "--noconfirm"),
}


class Need(NamedTuple):
    """A file, and the package that holds it under each manager."""

    file: str
    apt: str
    dnf: str
    pacman: str


PYTHON = (
    Need("libssl.so.3", "libssl3", "openssl-libs", "openssl"),
    Need("libcrypto.so.3", "libssl3", "openssl-libs", "openssl"),
    Need("liblzma.so.5", "liblzma5", "xz-libs", "xz"),
)
"""Needed by the Python inside the Linux packages, which leave these to the system's own updates."""

QT = (
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Need("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
)
"""Needed even with no screen."""

X11 = (
    Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Need("libxcb.so.1", "libxcb1", "libxcb", "libxcb"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
)
"""Needed for a window on X11."""

WAYLAND = (
    Need("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    Need("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)
"""Needed for a window on Wayland."""

SOUND = (
    Need("libbrotlicommon.so.1", "libbrotli1", "libbrotli", "brotli"),
    Need("libbrotlidec.so.1", "libbrotli1", "libbrotli", "brotli"),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5"),
    Need("libpulse.so.0", "libpulse0", "pulseaudio-libs", "libpulse"),
    Need("libva.so.2", "libva2", "libva", "libva"),
    Need("libva-drm.so.2", "libva-drm2", "libva", "libva"),
)
"""Without these the game is silent, and may open each saved game in a new window."""

ALL = PYTHON + QT + X11 + WAYLAND + SOUND


def missing(libraries: Iterable[Need]) -> list[Need]:
    """Those that cannot be loaded. On other systems than Linux, Qt brings all that it needs."""
    return [library for library in libraries if on_linux() and not _loads(library.file)]


def _loads(file: str) -> bool:
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def package_manager() -> Manager | None:
    return next((manager for manager, command in _INSTALL.items() if shutil.which(command[0])), None)


def install_command(needs: Iterable[Need], manager: Manager) -> list[str]:
    """The command that installs them, when run as root."""
    return [*_INSTALL[manager], *dict.fromkeys(getattr(need, manager) for need in needs)]


def advice(needs: Iterable[Need]) -> str:
    """What is missing, and how to get it on this system."""
    needs, manager = list(needs), package_manager()
    lack = f"This system lacks {', '.join(need.file for need in needs)}."
    if manager is None:
        return f"{lack} Use its package manager to install what is missing."
    return f"{lack} To install what is missing, run:\n  sudo {' '.join(install_command(needs, manager))}"


def explain(error: ImportError) -> str | None:
    """Advice for a module that would not load, if a missing library is the cause."""
    for libraries in (PYTHON, QT, SOUND):
        if any(library.file in str(error) for library in libraries) and (lacking := missing(libraries)):
            return advice(lacking)
    return None
