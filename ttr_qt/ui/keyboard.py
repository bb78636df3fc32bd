"""Makes the game's keys work under every keyboard layout."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from ttr_qt.system import on_macos
from ttr_qt.system.keyboard import american_key, holds_alt_gr

_Held = Qt.KeyboardModifier
_SIGNS = frozenset("+-=/?")
"""Those that the game has a use for."""
_SHIFTED = {"/": "?", "=": "+"}
_OTHER_SCRIPTS = (range(0x370, 0x1E00), range(0x3000, 0x110000))
_HEBREW_W = "W", Qt.Key.Key_Apostrophe


class Keyboard(QObject):
    """Filters a `QWindow`. A key that the layout has renamed is sent on under the name that screens know."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, held = _meant(event)
        focus = QApplication.focusWidget()
        if focus is None or (key, held) == (event.key(), event.modifiers()):
            return False
        commanding = held & _Held.ControlModifier or key == Qt.Key.Key_Escape
        if focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) and not commanding:
            return False
        QCoreApplication.sendEvent(
            focus, QKeyEvent(event.type(), key, held, event.text(), event.isAutoRepeat())
        )
        return True


def _meant(event: QKeyEvent) -> tuple[int, Qt.KeyboardModifier]:
    key, held = event.key(), event.modifiers()
    control, alt, shift = (
        bool(held & each) for each in (_Held.ControlModifier, _Held.AltModifier, _Held.ShiftModifier)
    )
    if on_macos() and control and key == Qt.Key.Key_Period:
        return Qt.Key.Key_Escape, _Held.NoModifier
    if holds_alt_gr(event.nativeModifiers(), control=control, alt=alt):
        return (ord(event.text()), _Held.NoModifier) if event.text() in _SIGNS else (key, held)
    place = american_key(event.nativeScanCode(), event.nativeVirtualKey())
    if place.isdigit():
        # AZERTY's minus lies under its 6, where the game needs no digit.
        needed_sign = place in "6789" and key in map(ord, _SIGNS)
        return key if shift or needed_sign else ord(place), held
    if place and (any(key in script for script in _OTHER_SCRIPTS) or (place, key) == _HEBREW_W):
        return ord(_SHIFTED.get(place, place) if shift else place), held
    return key, held
