"""Play on from here: choosing a seat in a finished game, and who takes the others."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ttr_qt.bots.cast import opponent
from ttr_qt.engine.rules import MAX_PLAYERS
from ttr_qt.play.playing_on import save_to_play_on
from ttr_qt.record.entries import Seat
from ttr_qt.record.playing_on import turn_start
from ttr_qt.record.record import Record
from ttr_qt.record.replay import Replay
from ttr_qt.storage.settings import Settings
from ttr_qt.ui.cast.choice import OpponentChoice
from ttr_qt.ui.cast.company import company
from ttr_qt.ui.kit import Label, Sheet
from ttr_qt.ui.kit.fields import Choice, form, show_line
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.lobby.colors import color_icon
from ttr_qt.ui.lobby.places import bot_place, own_name, table_name
from ttr_qt.ui.review.moments import Moments

_IN_A_PERSONS_SEAT = "normal"


class PlayOn(Sheet):
    def __init__(
        self,
        parent: QWidget,
        settings: Settings,
        record: Record,
        replay: Replay,
        move: int,
        seat: int | None,
        begin: Callable[[Callable[[], Path]], object],
    ) -> None:
        """`begin` is handed the errand that writes the new game's save."""
        words = tr("A practice game with the same hands and tickets, and new draws. It does not count.")
        super().__init__(parent, tr("Play on from here"), words, width=560)
        self._name, self._before = own_name(settings), replay.seats
        move = turn_start(replay, move)
        self._seat = Choice(tr("Your seat"))
        # One who sat elsewhere in this game would seem to have changed places.
        sat = {each.bot for each in replay.seats}
        newcomers = iter(sorted(company(_IN_A_PERSONS_SEAT, MAX_PLAYERS), key=sat.__contains__))
        captions = [tr("For {name}").format(name=each.name) for each in replay.seats]
        self._others = list(map(OpponentChoice, captions))
        for number, (each, choice) in enumerate(zip(replay.seats, self._others, strict=True)):
            self._seat.addItem(color_icon(each.color), each.name, number)
            choice.select(each.bot if opponent(each.bot) else next(newcomers))
        self._seat.select(replay.steps[move].views[None].turn if seat is None else seat)
        self._form = form((tr("Your seat"), self._seat), *zip(captions, self._others, strict=True))
        self.body.addLayout(self._form)
        self._beginning = Label(pixels=14, tone="soft", wrap=True, centered=True)
        self.body.addWidget(self._beginning)
        for field in (self._seat, *self._others):
            field.currentIndexChanged.connect(lambda: self._say_how_it_begins(replay, move))
        self._say_how_it_begins(replay, move)
        self._seat.currentIndexChanged.connect(self._show_others)
        self._show_others()
        table = table_name((), settings)
        self.add_button(tr("Cancel"), kind="quiet")
        self.add_button(
            tr("Play on"),
            lambda: begin(partial(save_to_play_on, record, replay, move, self._seats(), table)),
            "primary",
        )

    def _show_others(self) -> None:
        for number in range(len(self._others)):
            show_line(self._form, number + 1, number != self._seat.currentIndex())

    def _seats(self) -> list[Seat]:
        seats: list[Seat] = []
        for number, (before, choice) in enumerate(zip(self._before, self._others, strict=True)):
            if number == self._seat.currentIndex():
                seats.append(Seat(self._name, before.color))
            else:
                bot = bot_place(choice.currentData(), before.color, [self._name, *(x.name for x in seats)])
                seats.append(Seat(bot.name, bot.color, bot.bot))
        return seats

    def _say_how_it_begins(self, replay: Replay, move: int) -> None:
        turn = replay.steps[move].views[None].turn
        if not move:
            words = tr("The game begins with the choice of tickets.")
        elif turn == self._seat.currentIndex():
            words = tr("The game begins in round {number}, with your turn.")
        else:
            words = tr("The game begins in round {number}, with {name}’s turn.")
        number = Moments(replay).round_of(move + 1)
        self._beginning.setText(words.format(number=number, name=self._seats()[turn].name))
