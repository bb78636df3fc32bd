"""A railway poster of about 1900: paper, ink, brass and deep green, whatever the system's theme."""

from functools import cache
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from ttr_qt.storage.home import bundled

PAPER = QColor("#f3e8cd")
PAPER_LIGHT = QColor("#fcf6e5")
PAPER_DARK = QColor("#e0cfa6")
INK = QColor("#2b2118")
INK_SOFT = QColor("#66553f")
BRASS = QColor("#c99c42")
BRASS_LIGHT = QColor("#efd085")
BRASS_DARK = QColor("#8a6522")
PANEL = QColor("#17352e")
PANEL_LIGHT = QColor("#265045")
PANEL_DARK = QColor("#0e231e")
ON_PANEL = QColor("#f6edd6")
ON_PANEL_SOFT = QColor("#b9c7b2")
ALERT = QColor("#a82e22")
GOOD = QColor("#27693a")
ALERT_ON_PANEL = QColor("#ffa08c")
GOOD_ON_PANEL = QColor("#9bdc9a")


Role = Literal["display", "heading", "body", "label"]
_FACES: dict[Role, tuple[str, QFont.Weight]] = {
    "display": ("Abril Fatface", QFont.Weight.Normal),
    "heading": ("Besley", QFont.Weight.Bold),
    "body": ("Bitter", QFont.Weight.Medium),
    "label": ("Bitter", QFont.Weight.Bold),
}
BODY_PIXELS = 15


def ink_on(ground: QColor) -> QColor:
    """The text colour that reads best on `ground`."""
    brightness = 0.299 * ground.red() + 0.587 * ground.green() + 0.114 * ground.blue()
    return QColor(INK if brightness > 140 else PAPER_LIGHT)


def faded(color: QColor, opacity: float) -> QColor:
    return QColor(color.red(), color.green(), color.blue(), round(255 * opacity))


def font(role: Role, pixels: float = BODY_PIXELS) -> QFont:
    """`display` is for titles, `heading` for headings and figures, `label` for small bold text."""
    _load_fonts()
    family, weight = _FACES[role]
    chosen = QFont(family)
    chosen.setWeight(weight)
    chosen.setPixelSize(max(1, round(pixels)))
    # Unhinted text keeps its width at every scale, so what fits at 100% fits at 150%.
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    chosen.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    chosen.setFeature(QFont.Tag("lnum"), 1)
    return chosen


@cache
def _load_fonts() -> None:
    for file in sorted((bundled("resources") / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


def install(app: QApplication) -> None:
    app.styleHints().setColorScheme(Qt.ColorScheme.Light)
    # Left to itself, Tab on a Mac stops only at text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setPalette(_palette())
    app.setFont(font("body"))
    app.setStyleSheet(style_sheet())


@cache
def style_sheet() -> str:
    """For Qt's own controls."""
    controls = bundled("resources") / "controls"
    colors = {name: value.name() for name, value in globals().items() if isinstance(value, QColor)}
    rules = (controls / "style.qss").read_text(encoding="utf-8")
    sheet = Template(rules)
    return sheet.substitute(colors, CONTROLS=controls.as_posix())


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(PAPER_DARK, PAPER)
    for roles, color in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), INK),
        ((role.Base, role.ToolTipBase), PAPER_LIGHT),
        ((role.AlternateBase,), PAPER),
        ((role.Highlight, role.Accent, role.Link), PANEL_LIGHT),
        ((role.HighlightedText,), ON_PANEL),
        ((role.PlaceholderText,), faded(INK_SOFT, 0.8)),
    ):
        for each in roles:
            palette.setColor(each, color)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(INK, 0.5))
    return palette
