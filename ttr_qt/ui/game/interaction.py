"""What the people at this computer are doing in a game, as one state machine. It knows nothing of Qt.

`Interaction._next` holds every transition. Every question of what is legal goes to the engine.
"""

from dataclasses import dataclass, replace

from ttr_qt.engine import Card, DrawBlind, DrawFaceUp, Move, Phase, Refusal, Tunnel, View, refusal
from ttr_qt.table.state import InGame, Perspective, Playing
from ttr_qt.ui.game.proposals import Proposal, considered, untimely

# What happens. The first four are news from the table or the screen, and the rest are the player's wishes.


@dataclass(frozen=True)
class News:
    game: InGame


@dataclass(frozen=True)
class MoveRefused:
    pass


@dataclass(frozen=True)
class CaughtUp:
    """All that has happened has been shown."""


@dataclass(frozen=True)
class TurnShown:
    """The screen is about to show the turn of someone other than the player in front of it."""


@dataclass(frozen=True)
class TakeOver:
    pass


@dataclass(frozen=True)
class OpenHands:
    """The players of these seats, and no others, agree to hide nothing from each other."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Propose:
    proposal: Proposal


@dataclass(frozen=True)
class Cancel:
    pass


@dataclass(frozen=True)
class Play:
    move: Move
    seen: Card | None = None
    """The face-up card that the screen showed there, which may trail the game."""


Happening = News | MoveRefused | CaughtUp | TurnShown | TakeOver | OpenHands | Propose | Cancel | Play

# The states


@dataclass(frozen=True)
class Watching:
    """Nobody here has anything to decide."""


@dataclass(frozen=True)
class HandOver:
    """The game waits for this seat's player to sit down. Meanwhile nobody's secrets are shown."""

    seat: int


@dataclass(frozen=True)
class Choosing:
    """A turn's action, or its second card."""


@dataclass(frozen=True)
class Proposing:
    """A move has been begun, and can still be called off."""

    proposal: Proposal
    view: View


@dataclass(frozen=True)
class InTunnel:
    tunnel: Tunnel


@dataclass(frozen=True)
class Offered:
    tickets: tuple[int, ...]


@dataclass(frozen=True)
class Sent:
    """Until the table has dealt with the move, whatever was asked stays open behind it."""

    view: View
    was: "State"
    next_draw: Play | None = None
    """A quick second click waits for the first card to be dealt."""


State = Watching | HandOver | Choosing | Proposing | InTunnel | Offered | Sent

# What the screen must then do


@dataclass(frozen=True)
class Send:
    seat: int
    move: Move
    view: View


@dataclass(frozen=True)
class Objection:
    why: Refusal | None
    """None if play is `barred`."""
    to: Proposal | None = None


@dataclass(frozen=True)
class LookAgain:
    """The card that was clicked is gone. The one that lies there now must not be taken unseen."""


Reply = Send | Objection | LookAgain | None


class Interaction:
    def __init__(self, game: InGame) -> None:
        self.game = game
        self._seated: int | None = None
        self._last_seated: int | None = None
        self._agreed: tuple[int, ...] = ()
        # A guest is sent the onlookers' view only at a window that is shared, or was.
        self.hot_seat = len(game.mine) > 1 or bool(
            game.mine and None in game.perspectives and not game.hosting
        )
        """It lasts after others' seats have left, until the one who stays has taken over."""
        self.state: State = Watching()
        self.state = self._called_for()

    @property
    def hands_open(self) -> bool:
        """There is no hand-over. That ends if a seat comes to this computer that never agreed to it."""
        return len(self.game.mine) > 1 and bool(self._agreed)

    @property
    def seat(self) -> int | None:
        """Whose secrets may be shown. At a shared computer, only those of the player who has taken over."""
        return self._seated if self.hot_seat else next(iter(self.game.mine), None)

    @property
    def perspective(self) -> Perspective:
        return self.game.perspectives[self.seat]

    @property
    def view(self) -> View:
        return self.perspective.view

    @property
    def speaker(self) -> int | None:
        """Whoever sits at this computer, as far as it can tell."""
        awaited = self.state.seat if isinstance(self.state, HandOver) else None
        likeliest = (self._seated, awaited, self._last_seated, *self.game.mine)
        return next((seat for seat in likeliest if seat in self.game.mine), None)

    @property
    def question(self) -> State:
        return self.state.was if isinstance(self.state, Sent) else self.state

    @property
    def halted(self) -> bool:
        return isinstance(self.game, Playing) and self.game.halted

    @property
    def minded(self) -> bool:
        """A bot plays for whoever sits here. Between turns at a shared computer, that means for all."""
        seats, places = self.game.mine if self.seat is None else (self.seat,), self.game.room.places
        return isinstance(self.game, Playing) and bool(seats) and all(places[seat].stand_in for seat in seats)

    @property
    def barred(self) -> bool:
        """No move may be made, whatever the view says."""
        return self.halted or self.minded

    def shows_plan(self, view: View) -> bool:
        """An open hand stays in sight between turns, but its plan would be taken for the mover's."""
        return not self.hands_open or _is_moving(view)

    def hear(self, happening: Happening) -> Reply:
        match happening:
            case News(game):
                self._follow(game, self._agreed)
            case OpenHands(seats):
                self._follow(self.game, seats)
        self.state, reply = self._next(happening)
        return reply

    def _next(self, happening: Happening) -> tuple[State, Reply]:
        state, view = self.state, self.view
        done = self.minded or not _is_moving(view)
        match state, happening:
            case HandOver(seat), TakeOver():
                return self._sit(seat), None
            case _, CaughtUp() if self.hands_open and done and self._awaited():
                return self._sit(self._awaited()[0]), None
            case _, TurnShown() | CaughtUp() if self.hands_open:
                return state, None
            case _, TurnShown():
                return self._sit(None), None
            case _, CaughtUp() if self._seated is not None and done:
                return self._sit(None), None

            case Sent(), News() | OpenHands() if view.seat == state.view.seat and _undecided(
                state.view, view
            ):
                return state, None
            case Sent(next_draw=Play() as draw), News() if self._may_draw_again():
                return self._play(Choosing(), draw)
            case Proposing(), News() if view == state.view and not self.barred:
                return state, None
            case (_, News() | OpenHands()) | (Sent(), MoveRefused()) | (Proposing(), Cancel()):
                return self._called_for(), None

            case _, Play() | Propose() if self.barred:
                return state, Objection(None)
            case Sent(), Play(DrawBlind() | DrawFaceUp()) as draw:
                return replace(state, next_draw=draw), None
            case Sent(), Propose() if why := untimely(view):
                return state, Objection(why)
            case Sent(), _:
                return state, None
            case _, Play() as play:
                return self._play(self._called_for(), play)
            case _, Propose(proposal):
                return self._propose(self._called_for(), proposal)
        return state, None

    def _awaited(self) -> list[int]:
        """The people here whom the game waits for."""
        game = self.game
        return [
            seat
            for seat in self.view.waiting_for
            if seat in game.mine and not game.room.places[seat].stand_in
        ]

    def _called_for(self) -> State:
        """The state that the game itself asks for, with nothing begun and nothing sent."""
        view, awaited = self.view, self._awaited()
        if self.seat is None and awaited:
            asked = isinstance(self.state, HandOver) and self.state.seat in awaited
            return self.state if asked else HandOver(awaited[0])
        if not view.my_move or self.minded:
            return Watching()
        if view.offer:
            return Offered(view.offer)
        if view.phase is Phase.TUNNEL and view.tunnel is not None:
            return InTunnel(view.tunnel)
        return Watching() if self.halted else Choosing()

    def _sit(self, seat: int | None) -> State:
        self._seated = seat
        self._last_seated = self._last_seated if seat is None else seat
        self._draw_curtain()
        return self._called_for()

    def _follow(self, game: InGame, agreed: tuple[int, ...]) -> None:
        were_open, taken_back = self.hands_open, game.practice != self.game.practice
        pausing = game.evening.paused_by is not None and self.game.evening.paused_by is None
        self.game, self._agreed = game, agreed if set(game.mine) <= set(agreed) else ()
        if taken_back:
            # Whatever was begun or sent is void, and only the player whose turn it is again stays seated.
            self.state = Watching()
            self._seated = self._seated if self._alone_awaited() else None
        # In a pause people get up and walk past the screen.
        if self._seated not in game.mine or ((were_open or pausing) and not self.hands_open):
            self._seated = None
        self._draw_curtain()

    def _draw_curtain(self) -> None:
        mine = self.game.mine
        unclaimed = self.hot_seat and bool(mine) and self._seated is None and None in self.game.perspectives
        self.hot_seat = len(mine) > 1 or unclaimed
        if not self.hot_seat:
            self._seated = None
        elif self.hands_open and self._seated is None:
            self._seated = (*self._awaited(), *mine)[0]

    def _alone_awaited(self) -> bool:
        return all(each.view.waiting_for == (self._seated,) for each in self.game.perspectives.values())

    def _may_draw_again(self) -> bool:
        return self.view.my_move and self.view.phase is Phase.SECOND_CARD and not self.barred

    def _play(self, state: State, play: Play) -> tuple[State, Reply]:
        view, move = self.view, play.move
        if view.my_move and isinstance(move, DrawFaceUp) and view.display[move.slot] != play.seen:
            return state, LookAgain()
        if (why := refusal(view, move)) or view.seat is None:
            return state, Objection(why)
        return Sent(view, state), Send(view.seat, move, view)

    def _propose(self, state: State, proposal: Proposal) -> tuple[State, Reply]:
        if why := untimely(self.view):
            return state, Objection(why)
        possible = considered(self.view, proposal)
        if isinstance(possible, Refusal):
            return state, Objection(possible, proposal)
        return Proposing(possible, self.view), None


def _undecided(answered: View, now: View) -> bool:
    return now == answered or now.phase is Phase.CHANCE


def _is_moving(view: View) -> bool:
    return view.my_move or (view.phase is Phase.CHANCE and view.turn == view.seat)
