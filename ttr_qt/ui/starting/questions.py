"""What stands between asking for a game and sitting down at it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ttr_qt.play.resuming import WhoAreYou
from ttr_qt.record.save import Save
from ttr_qt.storage.recent_game import RecentGame
from ttr_qt.ui.kit import Button, Divider, Label, Sheet, column, row
from ttr_qt.ui.kit.language import listed, tr


class PlayerQuestion(Sheet):
    """A save from another computer holds every hand, and none is shown until this is answered."""

    def __init__(
        self,
        parent: QWidget,
        question: WhoAreYou,
        seats: Sequence[RecentGame],
        *,
        host_as: Callable[[int], object],
        return_to: Callable[[RecentGame], object],
    ) -> None:
        words = tr("This game was saved on another computer. No cards are shown until you say who you are.")
        super().__init__(parent, tr("Who are you?"), words, width=720)
        self._question = question
        for seat in seats:
            what = tr(
                "This computer still holds {name}’s seat. Return to it, and the game goes on when its host "
                "continues it."
            )
            name, several = listed(seat.seated_as), len(seat.seated_as) > 1
            back = tr("Return as {name}") if several else tr("Return to {name}’s seat")
            button = Button(back.format(name=name), "primary")
            self._offer(button, what.format(name=name), partial(return_to, seat))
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


def ask_which_save(
    parent: QWidget,
    save: Save,
    further: RecentGame,
    *,
    this: Callable[[], object],
    that: Callable[[], object],
) -> None:
    """`this` opens `save`, and `that` opens the one that is further on."""
    if further.finished:
        words = tr("This file stops at move {here}, but the game has since been played to its end.")
    elif save.summary and further.moves <= save.summary.moves:
        words = tr("This file stops at move {here}, but the game has since been taken back to move {there}.")
    else:
        words = tr("This file stops at move {here}, but another save of the same game is at move {there}.")
    here, there = save.summary.moves if save.summary else 0, further.moves
    words = words.format(here=here, there=there) + " " + tr("Going on from this file winds the game back.")
    sheet = Sheet(parent, tr("Which save do you mean?"), words, width=620)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Go back to move {number}").format(number=here), this)
    onward = tr("See the finished game") if further.finished else tr("Go on from move {number}")
    sheet.add_button(onward.format(number=there), that, "primary")
    sheet.open()


def ask_which_table(
    parent: QWidget, game: RecentGame, *, go_on: Callable[[], object], new: Callable[[], object]
) -> None:
    words = tr("Your game with {names} is not finished. It stays in your list if you lay a new table.")
    if game.finished:
        words = tr(
            "Your game with {names} is over, but not everyone saw its end. At its table they get the result, "
            "and Play Again starts a new game."
        )
    sheet = Sheet(parent, tr("Back to the last table?"), words.format(names=listed(game.guests)), width=620)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Lay a new table"), new)
    sheet.add_button(tr("Open that table") if game.finished else tr("Continue that game"), go_on, "primary")
    sheet.open()


def ask_which_lesson(parent: QWidget, *, go_on: Callable[[], object], new: Callable[[], object]) -> None:
    sheet = Sheet(parent, tr("Go on with your game?"), tr("You have not finished your guided game yet."))
    sheet.add_button(tr("Start again"), new)
    sheet.add_button(tr("Go on"), go_on, "primary")
    sheet.open()


def ask_table_or_replay(
    parent: QWidget, *, table: Callable[[], object], replay: Callable[[], object]
) -> None:
    words = tr(
        "Someone was away when this game ended. Open its table again, and when they choose Continue "
        "they get the result, their check of the game and their own copy."
    )
    sheet = Sheet(parent, tr("Not everyone saw the end"), words, width=560)
    sheet.add_button(tr("Cancel"), kind="quiet")
    sheet.add_button(tr("Open the table"), table)
    sheet.add_button(tr("Watch replay"), replay, "primary")
    sheet.open()
