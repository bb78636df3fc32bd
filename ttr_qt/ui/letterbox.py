"""Handing a file to the copy of the program that is already running.

The running copy speaks first. So one that hangs is never sent the file, and cannot open it on waking, when
the newcomer has opened it too.
"""

import os
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QDir, QObject, Qt, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QWidget

from ttr_qt.storage.running import forget_running, note_running, running_copies, socket_name
from ttr_qt.system.desktop import belongs_to_another_user, give_foreground_away
from ttr_qt.ui.kit.errands import errand

_READY, _TAKEN, _END = b"?", b"!", b"\0"
_PATIENCE = 4000
_LONGEST_PATH = 1 << 17
_NOBODY_THERE = (
    QLocalSocket.LocalSocketError.ServerNotFoundError,
    QLocalSocket.LocalSocketError.ConnectionRefusedError,
)


def hand_over(path: Path) -> bool:
    """Whether a running copy took it."""
    give_foreground_away()
    # Anyone may make a socket in the temporary folder, under a name that a killed copy has left.
    ours = (name for name in running_copies() if not belongs_to_another_user(Path(QDir.tempPath(), name)))
    return any(_offer(name, path.absolute()) for name in ours)


def _offer(name: str, path: Path) -> bool:
    socket, deadline = QLocalSocket(), QDeadlineTimer(_PATIENCE)

    def hears(word: bytes) -> bool:
        if not socket.bytesAvailable():
            socket.waitForReadyRead(deadline.remainingTime())
        return socket.bytesAvailable() > 0 and socket.read(1).data() == word

    socket.connectToServer(name)
    if not socket.waitForConnected(_PATIENCE):
        if socket.error() in _NOBODY_THERE:
            QLocalServer.removeServer(name)
            forget_running(name)
        return False
    try:
        if not hears(_READY):
            return False
        socket.write(os.fsencode(path) + _END)
        deadline.setRemainingTime(_PATIENCE)
        return hears(_TAKEN)
    finally:
        socket.abort()


class Letterbox(QObject):
    """Takes files from this user's later copies, and brings the window forward for each."""

    delivered = Signal(Path)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._name = name = socket_name(os.urandom(8).hex())
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._greet)
        if self._server.listen(name):
            errand(lambda: note_running(name))

    def close(self) -> None:
        name = self._name
        self._server.close()
        errand(lambda: forget_running(name))

    def _greet(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.setReadBufferSize(_LONGEST_PATH)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(lambda: self._read(socket))
        socket.write(_READY)

    def _read(self, socket: QLocalSocket) -> None:
        name, ended, _ = bytes(socket.peek(_LONGEST_PATH).data()).partition(_END)
        if not ended and len(name) < _LONGEST_PATH:
            return
        socket.readAll()
        if taken := bool(ended) and self._window.isVisible():
            socket.write(_TAKEN)
            socket.flush()
        socket.disconnectFromServer()
        if taken:
            self._come_forward()
            self.delivered.emit(Path(os.fsdecode(name)))

    def _come_forward(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        # Some desktops let no window take the keyboard for itself.
        QApplication.alert(window)
