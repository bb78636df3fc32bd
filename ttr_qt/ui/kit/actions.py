"""The keys that work on every screen, and what keys are called on this system."""

from enum import Enum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from ttr_qt.system import on_macos


class Command(Enum):
    """Its keys on Linux and Windows, and on a Mac, where Qt's Ctrl is ⌘ and its Meta is the Control key."""

    RULES = ("F1",), ("Ctrl+?", "F1")
    FULL_SCREEN = ("F11",), ("Ctrl+Meta+F",)
    MUTE = ("Ctrl+M",), ("Ctrl+Shift+M",)
    QUIT = ("Ctrl+Q",), ("Ctrl+Q",)
    SETTINGS = (), ("Ctrl+,",)
    OPEN = (), ("Ctrl+O",)
    CLOSE = (), ("Ctrl+W",)
    MINIMIZE = (), ("Ctrl+M",)
    ABOUT = (), ()

    @property
    def keys(self) -> list[QKeySequence]:
        return [QKeySequence(each) for each in self.value[on_macos()]]


def key_name(key: Qt.Key | Command) -> str:
    """As this system writes it."""
    if key is Qt.Key.Key_Enter and on_macos():
        key = Qt.Key.Key_Return
    keys = key.keys[0] if isinstance(key, Command) else QKeySequence(key)
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def is_command(event: QKeyEvent) -> bool:
    # Some layouts need Shift for a sign, which is then no part of the shortcut.
    held = event.modifiers(), event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
    pressed = [QKeySequence(event.key() | modifiers.value) for modifiers in held]
    return any(keys in pressed for command in Command for keys in command.keys)
