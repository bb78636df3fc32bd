"""The ladder: every opponent, whom a player has beaten, and who is next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.bots.cast import LADDER, Opponent
from ttr_qt.ui.cast.company import next_to_beat
from ttr_qt.ui.cast.portrait import Portrait, paint_beaten
from ttr_qt.ui.cast.victories import Victories
from ttr_qt.ui.kit import Button, Label, Sheet, column, row, theme
from ttr_qt.ui.kit.drawing import grown, plate
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.kit.scale import scale_of
from ttr_qt.ui.words import bot_title, manner_words


class Ladder(Sheet):
    """`play` is given the level of whoever is challenged."""

    def __init__(
        self, parent: QWidget, player: str, victories: Victories, play: Callable[[str], object]
    ) -> None:
        super().__init__(parent, tr("The ladder"), width=820)
        self._player, self._victories = player, victories
        self._rungs = {each: _Rung(each) for each in reversed(LADDER)}
        for opponent, rung in self._rungs.items():
            rung.play.clicked.connect(self.dismiss)
            rung.play.clicked.connect(partial(play, opponent.level))
        self.body.addLayout(column(*self._rungs.values(), spacing=0))
        self._back = self.add_button(tr("Back"), kind="quiet")
        victories.arrived.connect(self._fill)

    def open(self, focus: QWidget | None = None) -> Sheet:
        super().open(focus)
        self._fill()
        return self

    def _fill(self) -> None:
        if self._victories.reading:
            self.say(self.title.text(), tr("Looking through your games…"))
            return
        beaten = self._victories.of(self._player)
        target = next_to_beat(beaten)
        for opponent, rung in self._rungs.items():
            rung.mark(beaten=opponent.level in beaten, is_next=opponent == target)
        words = tr("{name} has beaten {count} of {total}. Challenge anyone you like to a game for two.")
        count = sum(each.level in beaten for each in LADDER)
        self.say(self.title.text(), words.format(name=self._player, count=count, total=len(LADDER)))
        if target and self._back.hasFocus():
            self._rungs[target].play.setFocus()


class _Rung(QWidget):
    def __init__(self, opponent: Opponent) -> None:
        super().__init__()
        self._is_next = False
        self._tick = Illustration(20, 20, lambda painter, rect: paint_beaten(painter, grown(rect, -1)))
        self._tick.hide()
        self._standing = Label("", "label", 14, tone="good")
        self.play = Button(tr("Play", meaning="a game, not a replay"), "quiet", pixels=14)
        self.play.setMinimumWidth(84)
        self.play.setAccessibleName(tr("Play {name}").format(name=opponent.name))
        who = row(
            Label(opponent.name, "heading", 16),
            Label(bot_title(opponent.level), pixels=13, tone="soft"),
            None,
        )
        about = column(None, who, Label(manner_words(opponent.level), pixels=14, elide=True), None, spacing=0)
        line = row(Portrait(opponent.level, 44), about, self._tick, self._standing, self.play)
        line.setStretchFactor(about, 1)
        line.setContentsMargins(6, 2, 6, 2)
        self.setLayout(line)

    def mark(self, *, beaten: bool, is_next: bool) -> None:
        self._is_next = is_next
        self._tick.setVisible(beaten)
        self._standing.setText(tr("Beaten") if beaten else tr("Next to beat") if is_next else "")
        self._standing.set_tone("good" if beaten else "normal")
        self.play.set_kind("primary" if is_next else "quiet")
        self.play.setAccessibleDescription(self._standing.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_next:
            with scale_of(self).painting(self) as (painter, rect):
                plate(painter, grown(rect, -0.5), theme.PAPER_LIGHT, theme.BRASS, radius=8)
