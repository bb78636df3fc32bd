"""Words in a low strip, which has room beside them but none for a third line."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.labels import Label, Tone


class TwoLines(Label):
    """Widens as far as it must to keep to two lines of whole words."""

    def __init__(
        self, text: str, role: theme.Role, pixels: int, *, tone: Tone, centered: bool = False
    ) -> None:
        super().__init__(text, role, pixels, tone=tone, wrap=True, centered=centered)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        words, metrics = self.text().split(" "), self.fontMetrics()
        width = min(
            max(metrics.horizontalAdvance(" ".join(line)) for line in (words[:cut], words[cut:]))
            for cut in range(len(words))
        )
        return QSize(width + 2, 2 * metrics.height())
