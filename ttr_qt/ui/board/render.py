"""A map as an image, without a window."""

import math
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter

from ttr_qt.atlas import Map
from ttr_qt.errors import BadInput, Failure
from ttr_qt.system import on_windows
from ttr_qt.ui.board.picture import FINE, Picture

MOST_PIXELS = 150_000_000


def render_map(game_map: Map, width: int) -> QImage:
    picture = Picture(game_map)
    sheet = picture.frame.sheet
    scale = width / sheet.width()
    height = math.ceil(sheet.height() * scale)
    if width < 1 or width * height > MOST_PIXELS:
        widest = int(math.sqrt(MOST_PIXELS * sheet.width() / sheet.height())) - 1
        raise BadInput(f"a picture of this map can be 1 to {widest} pixels wide, not {width}")
    image = QImage(width, height, QImage.Format.Format_RGB32)
    area = sheet.adjusted(0, 0, 0, 1 / scale)
    with QPainter(image) as painter:
        painter.setRenderHints(FINE)
        painter.scale(scale, scale)
        painter.translate(-sheet.topLeft())
        picture.paint_ground(painter, area)
        picture.paint_railway(painter, area)
    return image


def render_to_file(game_map: Map, path: Path | str, width: int) -> None:
    """The file's suffix chooses its format. No display is needed."""
    if QGuiApplication.instance() is None:
        # Windows needs no display, and its offscreen platform finds none of the system's fonts, and says so.
        QGuiApplication(["ttr-qt"] if on_windows() else ["ttr-qt", "-platform", "offscreen"])
    suffix = Path(path).suffix.removeprefix(".").lower()
    if suffix.encode() not in QImageWriter.supportedImageFormats():
        raise BadInput(f"cannot tell a kind of picture from the name {path}: end it in .png or .jpg")
    picture = QBuffer()
    writer = QImageWriter(picture, suffix.encode())
    if not writer.write(render_map(game_map, width)):
        raise Failure(f"cannot write {path}: {writer.errorString()}")
    # Python opens the file, since Qt garbles a name that is not in the locale's encoding.
    try:
        Path(path).write_bytes(picture.data().data())
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}") from error
