"""One game on the screen: whose secrets are shown, and keeping the desk in step with the table."""

from collections import Counter
from itertools import takewhile

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QToolTip

from ttr_qt.engine import Event, Pass, Phase, View, affordable_routes, refusal, station_payments
from ttr_qt.engine import events as ev
from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.table.room import Room
from ttr_qt.table.state import InGame, Perspective, Playing
from ttr_qt.ui.game.adviser import Adviser
from ttr_qt.ui.game.controls import Controls, untimely
from ttr_qt.ui.game.leaflets import seal_words
from ttr_qt.ui.game.nudging import Nudging, slow_player
from ttr_qt.ui.kit import read_out
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import both, tr, worded
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.effects import Effects
from ttr_qt.ui.table.playback import Act, Playback
from ttr_qt.ui.table.pointing import Pointers
from ttr_qt.ui.table.prompt import halt_words, is_opening, minded_words, prompt
from ttr_qt.ui.table.remarks import Remark, remarks_on
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import cards_words

_LAST_LOOK_MS = 900
READING_MS = 1500


class Presenter(QObject):
    """A hot-seat game shows the public view, except while a player who has taken over is moving."""

    finished = Signal()
    rested = Signal()
    """The picture has caught up with the game."""

    def __init__(
        self,
        desk: TableView,
        state: InGame,
        session: Session,
        preferences: Preferences,
        sounds: Sounds,
    ) -> None:
        super().__init__(desk)
        self.desk = desk
        self.state = state
        self._session = session
        self._preferences = preferences
        self._sounds = sounds
        self._seated: int | None = None
        self._last_seated: int | None = None
        self._remarks: tuple[Remark, ...] = ()
        self._pins_on_the_way = 0
        self._called = False
        self._over = False
        self._clock: object = None
        self.playback = Playback(self._perspective(), self._perform, self)
        self.controls = Controls(desk, self.playback, session, sounds)
        self.adviser = Adviser(desk, session)
        self._nudging = Nudging(desk, session)
        self._effects = Effects(desk, self.playback, preferences, sounds)
        self._pointers = Pointers(desk, self.playback)
        self.playback.changed.connect(self._show_picture)
        self.playback.cut.connect(self._effects.abandon)
        self.playback.settled.connect(self._settled)
        desk.curtain.ready.clicked.connect(self._take_over)
        desk.tickets.toggled.connect(self._keep_pins)
        desk.chat.said.connect(self._say)
        desk.chat.show_lines(state.chat, self.room.places)

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def speaker(self) -> int | None:
        """Whoever sits at this computer, as far as it can tell."""
        mine = self.state.mine
        likeliest = (self._seated, self.desk.curtain.seat, self._last_seated, *mine)
        return next((seat for seat in likeliest if seat in mine), None)

    @property
    def hot_seat(self) -> bool:
        return len(self.state.mine) > 1

    def show_state(self, state: InGame) -> None:
        if state.mine != self.state.mine:
            self._hide_secrets()
        if state.save_path and self.state.save_path not in (None, state.save_path):
            saved = tr("Saved as {name}").format(name=state.save_path.name)
            self.desk.announce(saved, tr("Every move from now on is saved there"))
        self._bar_moves(state)
        self.state, room, desk = state, state.room, self.desk
        self._remarks = remarks_on(state.gaps, [place.name for place in room.places])
        if not self._pins_on_the_way:
            desk.tickets.show_pins({ticket for pinned in state.pins.values() for ticket in pinned})
        self._effects.places = self._pointers.places = room.places
        if self._seated not in state.mine:
            self._seated = None
        on_lan = not state.hosting or state.invitation is not None
        desk.show_columns(chat=on_lan or bool(state.chat), tickets=bool(state.mine))
        if desk.chat.show_lines(state.chat, room.places) and state.chat[-1].seat not in state.mine:
            self._sounds.play("chat")
            read_out(desk.chat, f"{state.chat[-1].name}: {state.chat[-1].text}")
        title, text, desk.turn_bar.seal.whole = seal_words(state)
        desk.turn_bar.seal.helpers = tuple(
            place.color for place in room.places if place.remote and place.contributing
        )
        desk.turn_bar.seal.explain(title, f"{title}\n{text}")
        desk.turn_bar.seal.update()
        perspective = self._perspective()
        # A state that brings only chat repeats an old reading of the timer.
        seconds = None if self._halted else room.seconds_left
        if (clock := (seconds, perspective.view.turn)) != self._clock:
            self._clock = clock
            desk.turn_bar.show_timer(seconds)
        self.playback.follow(perspective)
        self._follow()
        self._nudging.follow(state)

    def nudge(self) -> None:
        self._nudging.nudge(self.state, self.speaker)

    @property
    def _halted(self) -> bool:
        return isinstance(self.state, Playing) and self.state.halted

    def _bar_moves(self, state: InGame) -> None:
        barred, toast = halt_words(state) or minded_words(state), self.desk.toast
        if barred == self.controls.barred:
            return
        # What a refusal said of the table is true no longer.
        if toast.mood == "alert":
            toast.dismiss()
        self.controls.barred = barred
        self.adviser.withdraw()

    def _say(self, text: str) -> None:
        def unsaid(why: Failure) -> None:
            entry.setText(entry.text() or text)
            self.controls.refuse(worded(why))

        entry = self.desk.chat.entry
        when_answered(self._session.say(text, self.speaker), self, failed=unsaid)

    def _keep_pins(self) -> None:
        """Until the table has them, a state may still bring the pins of a moment ago."""

        def arrived(_: object) -> None:
            self._pins_on_the_way -= 1

        if (seat := self.playback.shown.seat) is not None:
            self._pins_on_the_way += 1
            answer = self._session.pin(seat, [each.ticket for each in self.desk.tickets.pinned])
            when_answered(answer, self, arrived, arrived)

    def _perspective(self) -> Perspective:
        mine = self.state.mine
        return self.state.perspectives[mine[0] if len(mine) == 1 else self._seated]

    def _follow(self) -> None:
        view = self.playback.target.view
        self.adviser.follow(view)
        self.controls.follow()
        if self.desk.curtain.seat not in view.waiting_for or not self.hot_seat:
            self._lift_curtain()
        self._show_prompt()

    def _perform(self, event: Event) -> Act:
        if isinstance(event, ev.TurnStarted):
            self._called = False
            if self._seated not in (None, event.seat):
                yield self._last_look()
                self._seated = None
                self._hide_secrets()
                self.playback.go_public(self._perspective())
        yield from self._effects.perform(event)

    def _last_look(self) -> int:
        """Milliseconds before the hand is hidden. Cards from the deck are news, and named at any speed."""
        told = self.playback.target.history[: self.playback.told - 1]
        turn = takewhile(lambda event: not isinstance(event, ev.TurnStarted), reversed(told))
        drawn = Counter(
            each.card for each in turn if isinstance(each, ev.CardDrawn) and each.card is not None
        )
        if not drawn:
            return self._preferences.duration(_LAST_LOOK_MS)
        cards = both([cards_words(card, count) for card, count in drawn.items()])
        self.desk.announce(tr("From the deck: {cards}").format(cards=cards), mood="good")
        return READING_MS

    def _settled(self) -> None:
        view = self.playback.shown
        if self._seated is not None and not _is_moving(view):
            self._seat(None)
            return
        if view.tunnel is None:
            self._effects.close_tunnel()
        elif view.phase is Phase.TUNNEL:
            self._effects.open_tunnel(view.tunnel, view.turn).show_all(view.tunnel)
        self._follow()
        if not minded_words(self.state):
            self.controls.ask()
        awaited = [seat for seat in view.waiting_for if seat in self.state.mine]
        if self.hot_seat and self._seated is None and awaited and self.desk.curtain.seat is None:
            self.controls.cancel()
            self.desk.curtain.ask_for(awaited[0], self.room.places[awaited[0]])
            self.desk.offer_focus(self.desk.curtain.ready)
        called = bool(awaited) and view.phase is Phase.TURN and not self.controls.barred
        if called and not self._called:
            self._sounds.play("turn")
        self._called = called
        self._name_speaker()
        self.rested.emit()
        over, self._over = self._over, view.phase is Phase.OVER
        if self._over and not over:
            self.finished.emit()

    def _name_speaker(self) -> None:
        seat = self.speaker if self.hot_seat else None
        self.desk.chat.speak_as(None if seat is None else self.room.places[seat].name)

    def _take_over(self) -> None:
        if (seat := self.desk.curtain.seat) is not None:
            self._last_seated = seat
            self._lift_curtain()
            self._seat(seat)

    def _lift_curtain(self) -> None:
        self.desk.release_focus(self.desk.curtain)
        self.desk.curtain.lift()

    def _seat(self, seat: int | None) -> None:
        self._seated = seat
        if seat is None:
            self._hide_secrets()
        self.controls.forget_move()
        self.playback.cut_to(self._perspective())

    def _hide_secrets(self) -> None:
        """Those that the picture does not hold: a completed ticket, a hint, what a route would cost you."""
        self.controls.cancel()
        self.adviser.withdraw()
        self.desk.board.finish_animations()
        self.desk.board.clear_highlight("found")
        self.desk.tip.dismiss()
        if self.desk.toast.private:
            self.desk.toast.dismiss()
        QToolTip.hideText()

    def _show_picture(self) -> None:
        view, places, desk = self.playback.shown, self.room.places, self.desk
        desk.board.set_pieces([place.color for place in places], view.players)
        desk.market.show_cards(view, None if view.seat is None else places[view.seat].color)
        desk.hand.show_cards(view.hand, self._why_no_hand(view))
        desk.tickets.show_tickets(view)
        choosing = self.playback.target.view.waiting_for if is_opening(view) else None
        for seat, plate in enumerate(desk.players):
            acting = (
                seat == view.turn and view.phase is not Phase.OVER if choosing is None else seat in choosing
            )
            plate.show_player(
                view, seat, places[seat], acting=acting and not self._halted, online=self.state.online
            )
        history = (self.state.perspectives[None] if self.hot_seat else self.playback.target).history
        desk.log.show_history(history[: self.playback.heard], view.board, places, self._remarks)
        self._show_last_round(view)
        self._show_prompt()

    def _show_last_round(self, view: View) -> None:
        """This goes by the picture and not by the event, so that no skipping or resuming can miss it."""
        desk, places = self.desk, self.room.places
        warned = bool(desk.turn_bar.warning)
        desk.turn_bar.show_last_round(view.final_turns and min(view.final_turns, len(places)))
        if desk.turn_bar.warning and not warned:
            self._sounds.play("last-round")
            name = places[min(range(len(places)), key=lambda seat: view.players[seat].cars)].name
            text = tr("{name} is nearly out of cars, so the game ends after this round.").format(name=name)
            desk.announce(tr("Last round!"), text, "warning")

    def _show_prompt(self) -> None:
        view, target, desk = self.playback.shown, self.playback.target.view, self.desk
        if (target.phase is Phase.SECOND_CARD and target.turn == view.turn) or target.phase is Phase.OPENING:
            view = target
        whose, what = prompt(view, self.room)
        free = not self.controls.barred
        if view.phase is Phase.TURN and not view.my_move and view.turn in self.state.mine and free:
            what = tr("Pass the computer")
        elif view.phase is Phase.TURN and view.turn in self.state.evening.lingering:
            what = tr("Not at the board yet")
        elif not what and view.turn != view.seat and desk.log.lines and desk.log.lines[-1].seat == view.turn:
            what = desk.log.lines[-1].text
        whose, what = halt_words(self.state) or (whose, what)
        seat = view.seat if is_opening(view) else None if view.phase is Phase.OVER else view.turn
        yours = view.my_move or (
            view.turn == view.seat and view.phase is Phase.CHANCE and not is_opening(view)
        )
        desk.turn_bar.show_prompt(
            whose, what, None if seat is None else self.room.places[seat].color, yours=yours and free
        )
        acting = free and untimely(view) is None
        desk.turn_bar.show_buttons(
            hint=self.room.options.hints and bool(self.state.mine),
            passing=acting and refusal(view, Pass()) is None,
            nudge=slow_player(self.state) is not None,
        )
        desk.board.mark_affordable(affordable_routes(view) if acting else ())
        desk.market.show_offers(
            view,
            cards=free,
            tickets=acting and view.ticket_pile > 0,
            stations=acting and bool(station_payments(view)),
        )

    def _why_no_hand(self, view: View) -> str:
        if view.seat is not None:
            return ""
        if self.state.mine:
            return tr("Cards and tickets are hidden between turns")
        return tr("You are watching. The players’ cards and tickets stay secret until the end.")


def _is_moving(view: View) -> bool:
    return view.my_move or (view.phase is Phase.CHANCE and view.turn == view.seat)
