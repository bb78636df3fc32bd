"""Photographs every screen and decision: `python -m tests.ui.screenshots OUTDIR`. No display is needed."""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

PARTS = ("window", "game", "guide", "ending", "succession", "editor", "asides")
GALLERY = {
    "window-first-screen-new": "first-screen",
    "game-game-turn": "game",
    "game-game-opening": "tickets",
    "ending-results": "results",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="OUTDIR")
    parser.add_argument("--sizes", nargs="+", type=_size, default=[(1280, 720), (1920, 1080)], metavar="WxH")
    parser.add_argument("--scale", type=float, default=1, help="the desktop's scaling, such as 1.25 or 1.5")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--language", default="en", metavar="CODE")
    parser.add_argument("--only", default="", metavar="TEXT", help="keep the scenes whose name holds this")
    parser.add_argument("--gallery", action="store_true", help="only the README's four, as 1920x1080 JPEGs")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=str(options.scale), TTR_QT_LOOPBACK="1")

    from PySide6.QtWidgets import QApplication

    from ttr_qt.ui.kit import theme
    from ttr_qt.ui.kit.errands import finish_errands
    from ttr_qt.ui.languages import speak

    app = QApplication([])
    speak(options.language)
    theme.install(app)
    for part in options.parts:
        with tempfile.TemporaryDirectory(prefix="ttr-qt-", ignore_cleanup_errors=True) as home:
            os.environ["TTR_QT_HOME"] = home
            for name, widget in importlib.import_module(f"tests.ui.scenes.{part}").scenes():
                for path, size in _wanted(f"{part}-{name}", options):
                    _photograph(widget, size, options.folder / path)
            finish_errands()


def _size(text):
    width, height = text.split("x")
    return int(width), int(height)


def _wanted(name, options):
    if options.gallery:
        return [(f"{GALLERY[name]}.jpg", (1920, 1080))] if name in GALLERY else []
    suffix = "" if options.scale == 1 else f"@{options.scale}"
    return [(f"{name}-{w}x{h}{suffix}.png", (w, h)) for w, h in options.sizes if options.only in name]


def _photograph(widget, size, path):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QWidget

    from tests.ui.driving import until
    from ttr_qt.ui.board.excerpt import Excerpt
    from ttr_qt.ui.board.viewer import Viewer

    widget.resize(*size)
    widget.show()
    widget.activateWindow()
    # One layout's change asks for the next, however long each takes on a busy computer.
    for _ in range(8):
        QTest.qWait(8)
    until(lambda: all(part.updatesEnabled() for part in widget.findChildren(QWidget) if part.isVisible()))
    for board in (*widget.findChildren(Viewer), *widget.findChildren(Excerpt)):
        board.sharpen()
    if not widget.grab().save(str(path), quality=62 if path.suffix == ".jpg" else 60):
        raise SystemExit(f"cannot write {path}")
    print(path, flush=True)


if __name__ == "__main__":
    main()
