"""Whom a quick game will seat: the chosen opponent at large, and the others beneath."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ttr_qt.table.room import Place
from ttr_qt.ui.cast.portrait import Portrait
from ttr_qt.ui.kit import Label, Panel, clear, column, plain_tooltip, row
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.words import bot_title, manner_words

_SMALL = 36


class Introduction(Panel):
    """Of one height for any company, so that no button moves from under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[tuple[str, str | None]] = ()
        self._portrait = Portrait("", 120)
        self._name = Label("", "display", 26, tone="accent")
        self._title = Label("", "label", 14, tone="soft")
        self._manner = Label(wrap=True)
        self._others = row(spacing=6)
        beneath = QWidget()
        beneath.setLayout(self._others)
        beneath.setFixedHeight(_SMALL)
        words = column(row(self._name, self._title, None, spacing=12), self._manner, None, beneath, spacing=2)
        self.setLayout(row(self._portrait, words, spacing=16, margin=14))

    def introduce(self, bots: Sequence[Place]) -> None:
        if (shown := [(place.name, place.bot) for place in bots]) == self._shown:
            return
        self._shown = shown
        (name, level), *others = ((name, level or "") for name, level in shown)
        self._portrait.show_level(level)
        self._name.setText(name)
        self._title.setText(bot_title(level))
        self._manner.setText(manner_words(level))
        clear(self._others)
        caption = tr("Also playing:") if others else tr("Just the two of you.")
        self._others.addWidget(Label(caption, pixels=14, tone="soft"))
        for name, level in others:
            for part in (Portrait(level, _SMALL), Label(name, "label", 14, elide=True)):
                part.setToolTip(plain_tooltip(f"{bot_title(level)}\n{manner_words(level)}"))
                self._others.addWidget(part)
        self._others.addStretch(1)
