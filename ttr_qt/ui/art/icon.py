"""The application's icon."""

from PySide6.QtGui import QIcon

from ttr_qt.storage.home import bundled


def app_icon() -> QIcon:
    icon = QIcon()
    for file in sorted((bundled("resources") / "icons").glob("ttr-qt-*.png")):
        icon.addFile(str(file))
    return icon
