"""The window."""

import os

# Qt waits for worker threads at each image it draws, which stalls frames while a bot keeps a core busy.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
# QApplication.setStyle would have PySide build all of QStyle's enums before the first screen.
os.environ["QT_STYLE_OVERRIDE"] = "Fusion"
