"""The parts that every screen is built from."""

from ttr_qt.ui.kit.buttons import Button, Segments
from ttr_qt.ui.kit.labels import Label, plain_tooltip, read_out
from ttr_qt.ui.kit.layouts import clear, column, row
from ttr_qt.ui.kit.panels import Divider, Panel, Scroller, on_dark, paint_panel
from ttr_qt.ui.kit.sheets import Sheet

__all__ = [
    "Button",
    "Divider",
    "Label",
    "Panel",
    "Scroller",
    "Segments",
    "Sheet",
    "clear",
    "column",
    "on_dark",
    "paint_panel",
    "plain_tooltip",
    "read_out",
    "row",
]
