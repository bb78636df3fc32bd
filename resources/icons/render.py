"""Makes the installers' icons from ttr-qt.svg. Run it again after a change."""

import struct
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).parent
SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
APPLE_KINDS = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(HERE / "ttr-qt.svg")).render(painter)
    path = HERE / f"ttr-qt-{size}.png"
    image.save(str(path))
    return path.read_bytes()


def ico(images: dict[int, bytes]) -> bytes:
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns(images: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, images[size]) for size, kind in APPLE_KINDS.items()))


def main() -> None:
    QGuiApplication(["render", "-platform", "offscreen"])
    images = {size: png(size) for size in SIZES}
    (HERE / "ttr-qt.ico").write_bytes(ico({size: images[size] for size in SIZES if size <= 256}))
    (HERE / "ttr-qt.icns").write_bytes(icns(images))


if __name__ == "__main__":
    main()
