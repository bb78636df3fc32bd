"""A game in play. Clicks and keys go to the interaction, and the screen is drawn from it."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QToolTip

from ttr_qt.engine import DrawBlind, DrawFaceUp, Event, Pass, Phase, station_payments
from ttr_qt.engine import events as ev
from ttr_qt.errors import Failure
from ttr_qt.play.session import Session
from ttr_qt.table.state import InGame
from ttr_qt.ui.board.viewer import WAYS
from ttr_qt.ui.game.adviser import Adviser
from ttr_qt.ui.game.clicks import BoardClicks
from ttr_qt.ui.game.interaction import (
    Cancel,
    CaughtUp,
    HandOver,
    Happening,
    Interaction,
    LookAgain,
    MoveRefused,
    News,
    Objection,
    Play,
    Propose,
    Proposing,
    Reply,
    Send,
    State,
    TurnShown,
)
from ttr_qt.ui.game.last_round import LastRoundWarning
from ttr_qt.ui.game.leaflets import Leaflets, keys_leaflet, seal_leaflet
from ttr_qt.ui.game.plan_leaflet import PlanLeaflet
from ttr_qt.ui.game.plan_words import aids_words
from ttr_qt.ui.game.planner import Planner
from ttr_qt.ui.game.prompt import barred_words, objection_words, prompt
from ttr_qt.ui.game.proposals import Claim, MoreTickets, Station, untimely
from ttr_qt.ui.game.questions import Questions
from ttr_qt.ui.game.stand_in_news import StandInNews
from ttr_qt.ui.game.table_talk import TableTalk
from ttr_qt.ui.game.top_buttons import TopButtons
from ttr_qt.ui.guide.beginning import is_guided
from ttr_qt.ui.guide.coach import Coach
from ttr_qt.ui.kit.actions import Action, Deed, Keys
from ttr_qt.ui.kit.errands import when_answered
from ttr_qt.ui.kit.language import listed, tr, worded
from ttr_qt.ui.kit.overlay import Popup
from ttr_qt.ui.preferences import Preferences
from ttr_qt.ui.sound import Sounds
from ttr_qt.ui.table.note import PRIVATE
from ttr_qt.ui.table.playback import Act
from ttr_qt.ui.table.remarks import remarks_on
from ttr_qt.ui.table.scene import Scene
from ttr_qt.ui.table.tabletop import Layout
from ttr_qt.ui.table.view import TableView
from ttr_qt.ui.words import cards_words

_LAST_LOOK_MS = 900
READING_MS = 1500
CHANGING_PLACES_MS = 900


class GameScreen(TableView):
    finished = Signal()
    """The game is over, and its last move has been shown."""
    menu_requested = Signal()
    table_requested = Signal()
    rules_requested = Signal()
    tv_requested = Signal()

    def __init__(
        self,
        state: InGame,
        session: Session,
        preferences: Preferences,
        sounds: Sounds,
    ) -> None:
        interaction = Interaction(state)
        super().__init__(state.map, _scene(interaction), interaction.perspective, preferences, sounds)
        self.setAccessibleName(tr("Game"))
        self.interaction = interaction
        self._session = session
        self.planner = Planner(self, interaction, session, preferences)
        self._questions = Questions(self, self.planner, self.tell)
        self._last_round = LastRoundWarning(self, sounds)
        self._stand_in_news = StandInNews(self, self._log)
        self._talk = TableTalk(self, interaction, session, sounds)
        self._adviser = Adviser(self, interaction, self.planner, session, self.tell)
        self._asked: tuple[State, Popup] | None = None
        self._leaflets = Leaflets()
        self._tv = False
        self._barred: tuple[str, str] | None = None
        self._untimely = False
        self._drawn_for, self._aided = interaction.seat, self.planner.on
        self._chimed_at: int | None = None
        self.coach = Coach(self, interaction, self.planner) if is_guided(state) else None
        self.playback.settled.connect(self._settled)
        self._wire()

    def show_state(self, state: InGame) -> None:
        interaction, before = self.interaction, self.interaction.game
        if state.mine != before.mine:
            self._hide_secrets()
        if state.save_path and before.save_path not in (None, state.save_path):
            saved = tr("Saved as {name}").format(name=state.save_path.name)
            self.announce(saved, tr("Every move from now on is saved there"))
        if (aids := state.room.options.aids) != before.room.options.aids and state.mine:
            self.announce(aids_words(allowed=aids))
        seat, reply = interaction.seat, interaction.hear(News(state))
        if interaction.seat != seat:
            self._hide_secrets()
        self.scene = _scene(interaction)
        self._lay_out()
        self._talk.follow()
        self.playback.follow(interaction.perspective)
        self._act_on(reply)

    def go_over_to(self, session: Session) -> None:
        self._session = self._talk.session = self._adviser.session = self.planner.session = session

    def show_on_tv(self, on: bool) -> None:
        self._tv = on
        self._put_away()
        self._lay_out()
        if on:
            self.board.fit()
            self.board.setFocus()
            self._say_how_to_leave_tv()

    def refuse(self, title: str, text: str = "", beside: tuple[int, ...] = ()) -> None:
        self._sounds.play("refuse")
        self.announce(title, text, "refusal", beside=beside)

    def tell(self, happening: Happening) -> None:
        seat = self.interaction.seat
        reply = self.interaction.hear(happening)
        if isinstance(happening, Play | Propose):
            self._leaflets.close()
        if self.interaction.seat == seat:
            self._ask()
        else:
            self._hide_secrets()
            self.playback.cut_to(self.interaction.perspective)
            if self.interaction.hands_open and self.interaction.view.my_move:
                self.announce(prompt(self.interaction, self.interaction.view, None).whose)
        self._act_on(reply)

    def perform(self, event: Event) -> Act:
        interaction = self.interaction
        if (
            isinstance(event, ev.TurnStarted)
            and interaction.hot_seat
            and interaction.seat not in (None, event.seat)
        ):
            if not interaction.hands_open:
                yield self._last_look()
                interaction.hear(TurnShown())
                self._hide_secrets()
                self.playback.go_public(interaction.perspective)
            elif event.seat in interaction.game.mine:
                # At any speed, or one click too many would play the next person's turn.
                yield max(self._last_look(), CHANGING_PLACES_MS)
        yield from super().perform(event)

    def draw(self) -> None:
        self._draw_plan()
        super().draw()
        interaction, view, target = self.interaction, self.playback.shown, self.interaction.view
        if target.phase is Phase.SECOND_CARD and target.turn == view.turn:
            # The second card may be chosen while the first is still in the air.
            view = target
        last = self.log_lines[-1] if self.log_lines else None
        whose, what, seat, yours = prompt(interaction, view, last)
        if yours and self.planner.coached:
            what = ""  # The coach gives one thing to do, and this would list them all.
        self.turn_bar.show_prompt(
            whose, what, None if seat is None else self.scene.places[seat].color, yours=yours
        )
        free = not interaction.barred
        acting = free and untimely(view) is None
        if self._drawn_for != (seat := self.playback.shown.seat):
            self._drawn_for = seat
            self.board.forget_old_marks()
        stations = acting and bool(station_payments(view))
        self.market.show_offers(view, cards=free, tickets=acting and view.ticket_pile > 0, stations=stations)
        self._buttons.show_for(interaction, view if acting else None)
        self._talk.name_speaker()
        self._adviser.follow(target, barred=not free)
        self._withdraw_stale_refusal()
        self._stand_in_news.follow(interaction.game)
        self._last_round.follow()
        self._ask()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._tv:
            self._say_how_to_leave_tv()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt would take it for a press. Passed up, it ends the TV layout.
        event.ignore()

    def _wire(self) -> None:
        def on(happening: Happening) -> Deed:
            return partial(self.tell, happening)

        market, board = self.market, self.board
        deeds: dict[Action, Deed] = {
            Action.DRAW_CARD: on(Play(DrawBlind())),
            Action.CLAIM: on(Propose(Claim())),
            Action.BUILD: on(Propose(Station())),
            Action.DRAW_TICKETS: on(Propose(MoreTickets())),
            Action.PASS: on(Play(Pass())),
            Action.SKIP: self.playback.catch_up,
            Action.FIND: lambda: self._open_leaflet(self._questions.searches.find_city),
            Action.HINT: self._hint,
            Action.TICKETS: lambda: self.tickets.isVisible() and self.tickets.list.setFocus(),
            Action.PLAN: self._change_plan,
            Action.LOG: self.log.browse,
            Action.CHAT: lambda: self.chat.isVisible() and self.chat.entry.setFocus(),
            Action.NUDGE: self._talk.nudge,
            Action.WHO_IS_HERE: self.table_requested.emit,
            Action.TV: lambda: None if self.interaction.game.mine else self.tv_requested.emit(),
            Action.KEYS: lambda: self._open_leaflet(partial(keys_leaflet, self)),
            Action.CANCEL: self._escape,
        }
        takes = [partial(self._take, slot) for slot in range(len(market.slots))]
        pans = [partial(self._pan, *way) for way in WAYS]
        Keys(
            self, {**deeds, Action.TAKE_CARD: takes, Action.ARROWS: pans}, lambda: [*self.popups[::-1], board]
        )
        self._buttons = TopButtons(
            self.buttons,
            deeds | {Action.RULES: self.rules_requested.emit, Action.MENU: self.menu_requested.emit},
        )
        piles = [*takes, deeds[Action.DRAW_CARD], deeds[Action.DRAW_TICKETS], deeds[Action.BUILD]]
        for button, deed in (
            *zip(market.piles, piles, strict=True),
            *(
                (stack, partial(self._questions.purchases.click_card, stack.card))
                for stack in self.hand.stacks
            ),
            (self.hand.plan_button, self._change_plan),
            (
                self._buttons.seal,
                lambda: self._open_leaflet(partial(seal_leaflet, self, self.interaction.game)),
            ),
        ):
            button.clicked.connect(lambda _=False, deed=deed: deed())
        clicks = BoardClicks(self, self.interaction, self.planner, self._leaflets, self.tell)
        clicks.missed.connect(self._put_away)
        self.planner.changed.connect(self._follow_plan)
        self.preferences.changed.connect(self.draw)
        self.hand.resized.connect(self.arrange)

    def _change_plan(self) -> None:
        if self._leaflets.plan:
            self._leaflets.close()
        elif self.planner.plan_for(self.playback.shown):
            self._open_leaflet(partial(PlanLeaflet, self, self.planner))
        elif not self.interaction.game.room.options.aids:
            self.refuse(aids_words(allowed=False))

    def _follow_plan(self) -> None:
        self._draw_plan()
        self._adviser.follow(self.interaction.view, barred=self.interaction.barred)

    def _draw_plan(self) -> None:
        shown = self.playback.shown
        if self._aided != self.planner.on:
            # An open question was worded for the other case, and is asked anew.
            self._aided = self.planner.on
            if self._asked is not None:
                self._asked[1].dismiss()
        self.planner.brief_tickets(shown)
        self._draw_tickets(shown)
        self.planner.draw(shown, acting=not self.interaction.barred and untimely(shown) is None)
        if leaflet := self._leaflets.plan:
            leaflet.follow()

    def _act_on(self, reply: Reply) -> None:
        match reply:
            case Send(seat, move, view):
                self.toast.withdraw()
                self.planner.put_setbacks_away()
                when_answered(self._session.play(seat, move, view.moves), self, failed=self._not_played)
            case Objection() if self._changing_places():
                pass
            case Objection():
                self.refuse(*objection_words(self.interaction, reply))
        # Someone who acts is not kept waiting for the show; anyone else goes on watching it.
        begun = isinstance(reply, Send) and reply.view.phase is Phase.TURN
        if begun or isinstance(reply, LookAgain) or isinstance(self.interaction.state, Proposing):
            self.playback.catch_up()

    def _changing_places(self) -> bool:
        """With open hands, the bar still names the last player, who would not believe a refusal."""
        interaction = self.interaction
        return (
            interaction.hands_open
            and self.playback.busy
            and not (interaction.view.my_move or interaction.barred)
        )

    def _lay_out(self) -> None:
        state = self.interaction.game
        layout = Layout.PLAYER if state.mine else Layout.TV if self._tv else Layout.SPECTATOR
        self.lay_out(layout, chat=not state.hosting or state.invitation is not None or bool(state.chat))

    def _ask(self) -> None:
        """A question goes as soon as it is void, but comes only once the show has caught up with it."""

        def forget() -> None:
            self._asked = None

        question = self.interaction.question
        if self._asked is not None and self._asked[0] != question:
            self._asked[1].dismiss()
        if self._asked is not None or self.playback.busy:
            return
        if isinstance(question, HandOver):
            self._hide_secrets()
        if popup := self._questions.ask(question, self.interaction.view):
            self._asked = question, popup
            popup.closed.connect(forget)
            if isinstance(question, Proposing):
                popup.setFocus()
            else:
                self.offer_focus(popup)

    def _settled(self) -> None:
        interaction = self.interaction
        self.tell(CaughtUp())
        view = interaction.view
        ours = view.my_move or isinstance(interaction.state, HandOver)
        turn = view.moves if ours and view.phase is Phase.TURN and not interaction.barred else None
        if turn not in (None, self._chimed_at):
            self._sounds.play("turn")
        self._chimed_at = turn
        if view.phase is Phase.OVER:
            self.finished.emit()

    def _withdraw_stale_refusal(self) -> None:
        """What it said of the table, or of the moment, is true no longer."""
        barred, too_soon = barred_words(self.interaction), untimely(self.interaction.view) is not None
        if barred != self._barred or (self._untimely and not too_soon):
            self.toast.withdraw("refusal")
        self._barred, self._untimely = barred, too_soon

    def _last_look(self) -> int:
        """Milliseconds before the hand is hidden. Cards from the deck are news, and named at any speed."""
        told = self.playback.target.history[: self.playback.told - 1]
        turn = takewhile(lambda event: not isinstance(event, ev.TurnStarted), reversed(told))
        drawn = Counter(
            each.card for each in turn if isinstance(each, ev.CardDrawn) and each.card is not None
        )
        if not drawn:
            return self.preferences.duration(_LAST_LOOK_MS)
        cards = listed([cards_words(card, count) for card, count in drawn.items()])
        self.announce(tr("From the deck: {cards}").format(cards=cards), topic="secret")
        return READING_MS

    def _hide_secrets(self) -> None:
        """Those that no view holds: a completed ticket, a hint, a city looked at, a route's cost."""
        self._leaflets.close()
        if self._asked is not None:
            self._asked[1].dismiss()
        self._adviser.withdraw()
        if self.interaction.hot_seat and not self.interaction.hands_open:
            self.board.fit()
        self.board.finish_animations()
        self.board.clear_highlight("found")
        self.point_out()
        self.toast.withdraw(*PRIVATE)
        QToolTip.hideText()

    def _not_played(self, why: Failure) -> None:
        self.tell(MoveRefused())
        self.refuse(worded(why))

    def _take(self, slot: int) -> None:
        self.tell(Play(DrawFaceUp(slot), self.playback.shown.display[slot]))

    def _pan(self, across: int, down: int) -> None:
        self.board.pan_by(across * self.board.width() // 8, down * self.board.height() // 8)

    def _hint(self) -> None:
        if self.coach is not None:
            self.coach.repeat()
        elif self.interaction.game.room.options.hints:
            self._adviser.advise(self.interaction.view)

    def _open_leaflet(self, lay: Callable[[], Popup]) -> None:
        self.tell(Cancel())
        self._leaflets.open(lay)

    def _put_away(self) -> bool:
        """False if nothing was open."""
        self.board.clear_highlight("found")
        if self._leaflets.current:
            self._leaflets.close()
        elif isinstance(self.interaction.state, Proposing):
            self.tell(Cancel())
        else:
            return (
                self._adviser.withdraw() or self.planner.put_setbacks_away() or self._stand_in_news.put_away()
            )
        return True

    def _escape(self) -> None:
        if self._put_away():
            return
        if any(part.isAncestorOf(self.focusWidget() or self) for part in (self.chat, self.log, self.tickets)):
            self.board.setFocus()
        else:
            self.menu_requested.emit()

    def _say_how_to_leave_tv(self) -> None:
        self.announce(tr("{key} or a double click ends the TV layout").format(key=Action.CANCEL.key_name()))


def _scene(interaction: Interaction) -> Scene:
    state = interaction.game
    hidden = tr("Cards and tickets are hidden between turns")
    watching = tr("You are watching. The players’ cards and tickets stay secret until the end.")
    return Scene(
        state.room.places,
        state.online,
        acting=() if interaction.halted else None,
        remarks=remarks_on(state.gaps, [place.name for place in state.room.places]),
        history=state.perspectives[None].history if interaction.hot_seat else None,
        no_hand=hidden if state.mine else watching,
        by_name=interaction.hands_open,
    )
