"""What lies over the board, kept out of the way as the board changes."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.table.keeping_clear import KeepingClear, Siting
from ttr_qt.ui.table.note import Note

_NARROWINGS = (1, 0), (0.68, 1), (0.5, 4), (0.35, 12)
"""The shares of its width at which a note is tried until it fits, and what each costs."""


class Floating:
    def __init__(self, keeping_clear: KeepingClear, pile: Callable[[], Sequence[QWidget]]) -> None:
        """`pile` lists all that lies on the table. Each gives way to those before it."""
        self._keeping_clear, self._pile = keeping_clear, pile
        self._sitings: dict[QWidget, Siting] = {}

    def place(self, widget: QWidget, siting: Siting | None = None) -> None:
        """With no `siting`, by its last."""
        self._sitings[widget] = siting = siting or self._sitings[widget]
        others = self._before(widget)
        if not isinstance(widget, Note):
            widget.move(self._keeping_clear.berth(widget.size(), siting, others).corner)
            return
        tried = []
        for share, cost in _NARROWINGS:
            widget.fit(share)
            berth = self._keeping_clear.berth(widget.size(), siting, others)
            tried.append((berth.cost + cost, share, berth.corner))
            if berth.good:
                break
        _, share, corner = min(tried)
        widget.fit(share)
        widget.move(corner)

    def forget(self, widget: QWidget) -> None:
        self._sitings.pop(widget, None)

    def step_aside(self) -> None:
        """From what has come to lie beneath. A popup never moves from under the pointer."""
        for widget in self._pile():
            siting = self._sitings.get(widget)
            if siting is None or widget.underMouse():
                continue
            if self._keeping_clear.in_the_way(widget.geometry(), siting, self._before(widget)):
                self.place(widget)

    def _before(self, widget: QWidget) -> list[QRect]:
        return [each.geometry() for each in takewhile(lambda each: each is not widget, self._pile())]
