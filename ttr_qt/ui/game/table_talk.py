"""What passes between a game's screen and its table besides moves: chat, nudges and the clock."""

from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.table.evening import Nudge
from ttr_qt.table.state import InGame, Playing
from ttr_qt.ui.game.interaction import Interaction
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import tr, worded
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.chat import said
from ttr_qt.ui.table.tabletop import Tabletop


def slow_player(state: InGame) -> int | None:
    """Someone at another computer whom the game waits for. If there are several, they take it in turn."""
    if not isinstance(state, Playing) or state.halted or not state.mine:
        return None
    view, places, last = state.perspectives[state.mine[0]].view, state.room.places, state.evening.nudge
    slow = [
        seat
        for seat in view.waiting_for
        if seat not in state.mine
        and places[seat].connected
        and not (places[seat].bot or places[seat].stand_in)
    ]
    return min(slow, key=lambda seat: (last is not None and seat <= last.seat, seat), default=None)


def nudge_for_us(state: InGame) -> Nudge | None:
    nudge = state.evening.nudge
    return nudge if nudge and isinstance(state, Playing) and nudge.seat in state.to_move else None


class TableTalk:
    def __init__(self, table: Tabletop, interaction: Interaction, session: Session, sounds: Sounds) -> None:
        self._table, self._interaction, self.session, self._sounds = table, interaction, session, sounds
        self._felt: Nudge | None = None
        self._clock: object = None
        table.chat.lines.show_lines(said(interaction.game))
        table.chat.entry.said.connect(lambda text: self._say(text))

    def follow(self) -> None:
        table, interaction, state = self._table, self._interaction, self._interaction.game
        if table.chat.lines.show_lines(said(state)):
            self._sounds.play("chat")
        # A state that brings only chat repeats an old reading of the timer.
        seconds = None if interaction.halted else state.room.seconds_left
        if (clock := (seconds, interaction.view.turn)) != self._clock:
            self._clock = clock
            table.turn_bar.show_timer(seconds)
        self._feel(nudge_for_us(state))

    def name_speaker(self) -> None:
        interaction = self._interaction
        seat = interaction.speaker if interaction.hot_seat else None
        self._table.chat.speak_as(None if seat is None else interaction.game.room.places[seat].name)

    def nudge(self) -> None:
        state = self._interaction.game
        if (slow := slow_player(state)) is not None:
            done = tr("You nudged {name}").format(name=state.room.places[slow].name)
            answer = self.session.nudge(slow, self._interaction.speaker)
            when_answered(answer, self._table, lambda _: self._table.announce(done), self._refused)

    def _feel(self, nudge: Nudge | None) -> None:
        """The words stay, since whoever needs a nudge is probably not looking."""
        if nudge is None:
            self._table.toast.withdraw("nudge")
        elif nudge != self._felt:
            name = self._interaction.game.room.places[nudge.seat].name
            waiting = tr("The game is waiting for you, {name}.").format(name=name)
            self._table.announce(
                tr("{name} gives you a nudge").format(name=nudge.by), waiting, "nudge", stay=True
            )
        self._felt = nudge

    def _say(self, text: str) -> None:
        def unsaid(why: Failure) -> None:
            self._table.chat.entry.put_back(text)
            self._refused(why)

        when_answered(self.session.say(text, self._interaction.speaker), self._table, failed=unsaid)

    def _refused(self, why: Failure) -> None:
        self._sounds.play("refuse")
        self._table.announce(worded(why), topic="refusal")
