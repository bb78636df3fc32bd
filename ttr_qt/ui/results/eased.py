"""A painted part that moves."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation

from ttr_qt.ui.kit.painted import Painted


class Eased(Painted):
    """Paints itself anew while `progress` runs from 0 to 1."""

    def __init__(self, curve: QEasingCurve.Type = QEasingCurve.Type.InOutCubic) -> None:
        super().__init__()
        self.progress = 1.0
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, easingCurve=QEasingCurve(curve))
        self._clock.valueChanged.connect(self._advance)

    def run(self, milliseconds: int) -> None:
        self._clock.stop()
        if milliseconds:
            self._clock.setDuration(milliseconds)
            self._clock.start()
        self._advance(0.0 if milliseconds else 1.0)

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.update()
