"""Grounds to put things on: green enamel or printed paper."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QWidget

from ttr_qt.ui.kit import theme
from ttr_qt.ui.kit.layouts import Part, column


class Panel(QWidget):
    """Deep green, or `paper`. Labels and buttons inside take the colours that suit it."""

    def __init__(self, parent: QWidget | None = None, *, paper: bool = False, framed: bool = True) -> None:
        super().__init__(parent)
        self._paper = paper
        self._framed = framed
        self.setProperty("dark", not paper)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._framed:
                paint_panel(painter, QRectF(self.rect()), paper=self._paper)
            else:
                painter.fillRect(self.rect(), theme.PAPER if self._paper else theme.PANEL)


def paint_panel(painter: QPainter, rect: QRectF, *, paper: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    wash = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wash.setColorAt(0, theme.PAPER.lighter(103) if paper else theme.PANEL.lighter(112))
    wash.setColorAt(1, theme.PAPER.darker(102) if paper else theme.PANEL)
    painter.setBrush(wash)
    painter.setPen(QPen(theme.BRASS_DARK, 1.5))
    painter.drawRoundedRect(rect.adjusted(0.75, 0.75, -0.75, -0.75), 8, 8)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.faded(theme.BRASS, 0.6 if paper else 0.3), 1))
    painter.drawRoundedRect(rect.adjusted(4.5, 4.5, -4.5, -4.5), 5, 5)
    painter.restore()


def on_dark(widget: QWidget | None) -> bool:
    """The nearest ancestor with a `dark` property decides. Any widget that paints a ground may set it."""
    while widget is not None:
        if (dark := widget.property("dark")) is not None:
            return bool(dark)
        widget = widget.parentWidget()
    return False


class Divider(QWidget):
    """A printer's rule with a diamond."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(9)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.height() / 9
        x, y = self.width() / unit / 2, 4.5
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(unit, unit)
            painter.setPen(QPen(theme.BRASS, 1))
            painter.setBrush(theme.BRASS)
            painter.drawLine(QPointF(0, y), QPointF(x - 12, y))
            painter.drawLine(QPointF(x + 12, y), QPointF(2 * x, y))
            painter.drawPolygon([QPointF(x - 6, y), QPointF(x, 1), QPointF(x + 6, y), QPointF(x, 8)])


class Scroller(QScrollArea):
    """Scrolls a layout up and down, and lets the ground show through."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._content = content

    def minimumSizeHint(self) -> QSize:
        """It cannot scroll sideways."""
        across = self._content.minimumSize().width() + self.verticalScrollBar().sizeHint().width()
        return super().minimumSizeHint().expandedTo(QSize(across, 0))


class Section(Panel):
    def __init__(self, *, paper: bool = True, spacing: int = 6) -> None:
        super().__init__(paper=paper)
        self._column = column(spacing=spacing)
        self._column.setContentsMargins(18, 12, 18, 14)
        self.setLayout(self._column)

    def add(self, *parts: Part) -> None:
        self._column.addLayout(column(*parts, spacing=self._column.spacing()))
