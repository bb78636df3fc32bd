"""The hand-over between two people at one computer."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import Place
from ttr_qt.ui.art.pieces import paint_badge
from ttr_qt.ui.kit import Button, theme
from ttr_qt.ui.kit.drawing import CENTER, Ruler, around, paint_page, write
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.pressable import ENTER


class Curtain(QWidget):
    """Asks for the next player. It hides nothing itself: the screen beneath holds no secret meanwhile."""

    def __init__(self, ruler: Ruler, parent: QWidget) -> None:
        super().__init__(parent)
        self._ruler = ruler
        self._place: Place | None = None
        self.seat: int | None = None
        self.setProperty("dark", False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.ready = Button(tr("I am here: show my cards"), "primary", parent=self)
        self.hide()

    def ask_for(self, seat: int, place: Place) -> None:
        self.seat, self._place = seat, place
        self.setAccessibleName(tr("Pass the computer to {name}").format(name=place.name))
        self.ready.setAccessibleDescription(self.accessibleName())
        self.show()
        self.raise_()
        self.update()

    def lift(self) -> None:
        self.seat = None
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self.ready.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        page = self._page()
        self.ready.setFont(self._ruler.font("label", 16))
        self._ruler.place(self.ready, page.left() + 60, page.bottom() - 66, page.width() - 120, 46)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._place is None:
            return
        with self._ruler.painting(self) as (painter, rect):
            painter.fillRect(rect, theme.faded(theme.PANEL_DARK, 0.55))
            page = self._page()
            paint_page(painter, page)
            paint_badge(
                painter, around(QPointF(page.center().x(), page.top() + 54), 68, 68), self._place.color
            )
            line = QRectF(page.left() + 20, page.top() + 94, page.width() - 40, 24)
            write(painter, line, tr("Pass the computer to"), "body", 16, theme.INK_SOFT, CENTER)
            write(painter, line.translated(0, 34), self._place.name, "display", 36, theme.PANEL_LIGHT, CENTER)
            write(
                painter,
                line.translated(0, 70),
                tr("Everyone else, look away!"),
                "body",
                14,
                theme.INK,
                CENTER,
            )

    def _page(self) -> QRectF:
        return around(self._ruler.measure(self.rect()).center(), 400, 266)
