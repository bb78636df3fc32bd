"""The window."""

import os

# Qt waits for worker threads at each image it draws, which stalls frames while a bot keeps a core busy.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
