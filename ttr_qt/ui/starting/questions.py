"""What stands between asking for a game and sitting down at it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ttr_qt.ui.kit import Button, Divider, Label, Sheet, column, row
from ttr_qt.ui.kit.language import listed, tr

if TYPE_CHECKING:
    from ttr_qt.play.resuming import WhoAreYou
    from ttr_qt.storage.games import RecentGame

_UNSEEN_MS = 250


class Opening(Sheet):
    """Takes every click at once, but is seen only if the wait is long enough to notice."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Opening the game…"), width=420)
        self._cancel = self.add_button(tr("Cancel"), kind="quiet")
        self._card.hide()
        QTimer.singleShot(_UNSEEN_MS, self, self._appear)
        self.open(self)

    def _appear(self) -> None:
        self._card.show()
        self._place()
        if self.hasFocus():
            self._cancel.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._card.isVisible():
            super().paintEvent(event)


class PlayerQuestion(Sheet):
    """A save from another computer holds every hand, and none is shown until this is answered."""

    def __init__(
        self,
        parent: QWidget,
        question: "WhoAreYou",
        seats: Sequence["RecentGame"],
        *,
        host_as: Callable[[int], object],
        return_to: Callable[["RecentGame"], object],
    ) -> None:
        words = tr("This game was saved on another computer. No cards are shown until you say who you are.")
        super().__init__(parent, tr("Who are you?"), words, width=720)
        self._question = question
        for seat in seats:
            what = tr(
                "This computer still holds {name}’s seat. Return to it, and the game goes on when its host "
                "continues it."
            )
            button = Button(tr("Return to {name}’s seat").format(name=seat.seated_as), "primary")
            self._offer(button, what.format(name=seat.seated_as), partial(return_to, seat))
        if seats:
            self.body.addWidget(Divider())
            warning = tr("Choose one of these only if the game’s own host will not go on with it.")
            if seats[0].moves > question.moves:
                warning += " " + tr("This copy ends at move {copy}, and you have seen move {seen}.").format(
                    copy=question.moves, seen=seats[0].moves
                )
            self.body.addWidget(Label(warning, pixels=14, tone="alert", wrap=True, centered=True))
        for number, name in question.people.items():
            button = Button((tr("Host it as {name}") if seats else tr("I am {name}")).format(name=name))
            self._offer(button, self._what_follows(number), partial(host_as, number))
        cancel = self.add_button(tr("Cancel"), kind="quiet")
        # A stray Enter must not show anyone's hand.
        self.open(self.findChild(Button) if seats else cancel)

    def _offer(self, button: Button, what: str, then: Callable[[], object]) -> None:
        button.setFixedWidth(230)
        button.setAccessibleDescription(what)
        button.clicked.connect(self.dismiss)
        button.clicked.connect(lambda: then())
        line = row(column(button), spacing=12)
        line.addWidget(Label(what, pixels=14, wrap=True), 1)
        self.body.addLayout(line)

    def _what_follows(self, seat: int) -> str:
        people, at_host = self._question.people, self._question.at_host
        words = [tr("This computer hosts the game from now on.")]
        if here := [people[other] for other in at_host if other != seat]:
            sharing = tr("{names} [plays|play] here too, behind the hand-over screen.", n=len(here))
            words.append(sharing.format(names=listed(here)))
        if guests := [name for other, name in people.items() if other != seat and other not in at_host]:
            words.append(tr("{names} can return with Continue.", n=len(guests)).format(names=listed(guests)))
        return " ".join(words)
