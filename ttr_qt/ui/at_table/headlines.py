"""What a table is waiting for, and the ways on: the words and buttons of its banner."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ttr_qt.record.verdict import GapKind
from ttr_qt.table.state import AtTable, Contact, Finished, InLobby, Playing, TableState
from ttr_qt.ui.at_table.vacancy import vacancy_of, vacancy_options, vacancy_words
from ttr_qt.ui.kit.language import listed, tr
from ttr_qt.ui.kit.strip import Option
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import seats_named

Headline = tuple[str, Sequence[Option]]

MOVING_MS = 10_000
"""A table that was on the move, and has not been found for this long, is lost."""


def _not_at_the_board_words(state: AtTable, seats: Sequence[int]) -> str:
    """The host knows only that these players are connected and not yet at the board."""
    gaps = state.gaps if isinstance(state, Playing) else ()
    wound_back, rematch = any(gap.kind is GapKind.WOUND_BACK for gap in gaps), bool(state.evening.series)
    if wound_back and rematch:
        words = tr(
            "{names} [is|are] still at the last game’s results, or deciding whether to go back with you.",
            n=len(seats),
        )
    elif wound_back:
        words = tr("{names} [is|are] deciding whether to play on from here.", n=len(seats))
    elif rematch:
        words = tr("{names} [is|are] still at the last game’s results.", n=len(seats))
    else:
        words = tr("{names} [is|are] connected, and not yet at the board.", n=len(seats))
    return words.format(names=seats_named(state.room, seats))


def choosing_words() -> str:
    return tr("This game went on at two tables. The host is choosing which goes on.")


class Headlines(QObject):
    leave_requested = Signal()
    table_requested = Signal()
    address_requested = Signal()
    join_requested = Signal()
    move_on_requested = Signal()
    outdated = Signal()

    def __init__(self, screen: QWidget, visit: Visit) -> None:
        super().__init__(screen)
        self._screen, self._visit = screen, visit
        self._online = False
        self._patience = QTimer(self, singleShot=True, interval=MOVING_MS)
        self._patience.timeout.connect(self.outdated)

    def of(self, state: TableState, *, lingering: bool) -> Headline | None:
        """`lingering` if this window still shows a game that the table has left behind."""
        if names := missed_the_end(state):
            words = tr(
                "The end has not reached {names}. They get it by choosing Continue while you are here.",
                n=len(names),
            )
            return words.format(names=listed(names)), []
        if not isinstance(state, InLobby | Playing):
            return None
        if headline := self._moving(state) or self._host_gone(state):
            return headline
        if lingering:
            return self._left_behind(state)
        if isinstance(state, Playing):
            minded, waiting = self._minded(state), self._held_up(state) or self._slow(state)
            # Only a host can end a wait, and may have to while a bot minds her seat.
            return self._halted(state) or ((waiting or minded) if state.hosting else (minded or waiting))
        return None

    def _moving(self, state: AtTable) -> Headline | None:
        heir, was_online, self._online = state.evening.handing_to, self._online, state.online
        if heir is None and not state.evening.choosing:
            return None
        if was_online and not state.online:
            self._patience.start()
        if not state.online and not self._patience.isActive():
            return None
        if heir in state.mine:
            return tr("The table is moving to this computer…"), []
        if heir is not None:
            return tr("The table is moving to {name}’s computer…").format(
                name=seats_named(state.room, [heir])
            ), []
        if state.online and not state.hosting:
            return choosing_words(), []
        return None if state.online else (tr("Moving to the other table…"), [])

    def _host_gone(self, state: AtTable) -> Headline | None:
        headline, vacancy = self._why_no_host(state), vacancy_of(state)
        if headline is None or vacancy is None:
            return headline
        options = vacancy_options(self._screen, self._visit, vacancy)
        if vacancy.standing:
            return vacancy_words(vacancy), [*options, (tr("Leave"), self.leave_requested.emit)]
        return f"{headline[0]} {vacancy_words(vacancy)}".strip(), [*options, *headline[1]]

    def _why_no_host(self, state: AtTable) -> Headline | None:
        leave = tr("Leave"), self.leave_requested.emit
        address = tr("Type the host’s address…"), self.address_requested.emit
        if state.contact is Contact.OTHER_GAME:
            words = tr("The host has opened another game. To play in that one, choose “Join a table”.")
            if state.mine:
                words += " " + tr("Your seat here is kept, in case the host comes back to this one.")
            return words, [(tr("Join a table"), self.join_requested.emit), address, leave]
        if state.evening.stopped and not state.hosting:
            saved = tr("The game is saved.")
            if state.evening.cannot_save:
                saved = tr("The game will go on from its last good save.")
            back = tr(
                "Your seat is kept, and you can close this window. Next time, choose Continue on the first "
                "screen."
            )
            words = " ".join([tr("The host has stopped for today."), saved, back if state.mine else ""])
            return words.strip(), [leave]
        if state.online:
            return None
        if isinstance(state, Playing) and state.mine:
            words = tr(
                "The host is out of reach: check this computer’s network too. Your seat is kept, and play "
                "goes on by itself when the host is found."
            )
        else:
            words = tr("The host is out of reach. This computer goes on looking for it.")
        return words, [address, leave]

    def _left_behind(self, state: AtTable) -> Headline:
        if isinstance(state, InLobby) and not state.mine:
            words = tr("The host is setting the table for another game. Go on now if you want a seat in it.")
        elif isinstance(state, InLobby):
            words = tr("The host is setting the table for another game. Finish here in your own time.")
        elif any(seat in state.evening.missing for seat in state.mine):
            words = tr("The next game is ready, and waits for you.")
        elif not state.mine:
            words = tr(
                "The next game has begun without you. You can watch it, and sit down for the one after."
            )
        elif any(state.room.places[seat].stand_in for seat in state.mine):
            words = tr("The next game has begun, and a bot plays for you until you come.")
        else:
            words = tr("The next game has begun.")
        return words, [(tr("On to the next game"), self.move_on_requested.emit)]

    def _halted(self, state: Playing) -> Headline | None:
        evening, visit = state.evening, self._visit
        if evening.cannot_save and not state.hosting:
            return tr("The host’s computer cannot save the game just now. Play goes on once it can."), []
        if evening.paused_by is not None:
            actions: list[Option] = []
            if state.mine or state.hosting:
                actions.append((tr("End the pause"), lambda: visit.expect(visit.session.pause(False))))
            if state.hosting and guest_names(state):
                actions.append((tr("Stop for today…"), self.leave_requested.emit))
            return tr("{name} paused the game.").format(name=evening.paused_by), actions
        return self._gathering(state) if evening.missing else None

    def _gathering(self, state: Playing) -> Headline:
        evening, places = state.evening, state.room.places
        back = [
            place.name
            for seat, place in enumerate(places)
            if place.remote and place.connected and seat not in (*evening.missing, *evening.lingering)
        ]
        words = []
        if away := [seat for seat in evening.missing if seat not in evening.lingering]:
            words.append(tr("The game waits for {names}.").format(names=seats_named(state.room, away)))
        if lingering := [seat for seat in evening.missing if seat in evening.lingering]:
            words.append(_not_at_the_board_words(state, lingering))
        if back:
            words.append(tr("Already here: {names}.", n=len(back)).format(names=listed(back)))
        if not state.hosting:
            return " ".join([*words, tr("The host can go on without them.")]), []
        if away:
            words.append(tr("To come back, a guest chooses Continue."))
        words.append(tr("If you go on, a bot plays for them meanwhile."))
        could_go_on = state.outlives_host and state.invitation and not state.invitation.lone_guests
        if could_go_on and not back and not evening.lingering:
            words.append(tr("If they finished without you, whoever hosted opens that game’s table again."))
        return " ".join(words), [
            (tr("Go on without them"), self._go_on_with_bots),
            (tr("Code and address…"), self.table_requested.emit),
        ]

    def _minded(self, state: Playing) -> Headline | None:
        def take_back(seat: int) -> None:
            self._visit.expect(self._visit.session.mind_my_seat(False, seat))

        if not (seats := [seat for seat in state.mine if state.room.places[seat].stand_in]):
            return None
        # Someone whose seat has left a shared window may still be at it.
        if len(state.mine) == 1 and (state.hosting or None not in state.perspectives):
            return tr("A bot is minding your seat."), [
                (tr("Take my seat back"), partial(take_back, seats[0]))
            ]
        back = tr("{name} is back")
        options = [
            (back.format(name=seats_named(state.room, [seat])), partial(take_back, seat)) for seat in seats
        ]
        return tr("A bot is playing for {names}.").format(names=seats_named(state.room, seats)), options

    def _held_up(self, state: Playing) -> Headline | None:
        if not (seats := state.room.held_up_by):
            return None
        words = tr(
            "The next cards wait for {names}, whose [computer helps|computers help] to keep the "
            "shuffle fair.",
            n=len(seats),
        )
        actions = [(tr("Go on without them"), self._go_on), self._more()]
        words = words.format(names=seats_named(state.room, seats))
        return (words + _doubt_own_network(state), actions) if state.hosting else (words, [])

    def _slow(self, state: Playing) -> Headline | None:
        room = state.room
        for seat in state.any_perspective.view.waiting_for:
            place = room.places[seat]
            if not place.remote or place.stand_in or seat in state.mine:
                continue
            if seat in state.evening.lingering:
                words = _not_at_the_board_words(state, [seat])
            elif not place.connected and room.options.away == "wait":
                words = tr("{name} is away. The game waits for them to come back.").format(name=place.name)
            else:
                continue
            bot = tr("Let a bot play"), partial(self._let_bot_play, seat)
            if state.hosting:
                return words + _doubt_own_network(state), [bot, self._more()]
            return words + " " + tr("The host can let a bot play for them."), []
        return None

    def _more(self) -> Option:
        return tr("More choices…"), self.table_requested.emit

    def _go_on(self) -> None:
        self._visit.as_host(lambda host: host.go_on())

    def _let_bot_play(self, seat: int) -> None:
        self._visit.as_host(lambda host: host.stand_in(seat, True))

    def _go_on_with_bots(self) -> None:
        state = self._visit.state
        for seat in state.evening.missing if isinstance(state, Playing) else ():
            self._let_bot_play(seat)
        self._go_on()


def guest_names(state: AtTable) -> list[str]:
    removed = state.removed if isinstance(state, Playing) else ()
    places = enumerate(state.room.places)
    return [place.name for seat, place in places if place.remote and place.taken and seat not in removed]


def missed_the_end(state: TableState) -> list[str]:
    """The guests who are away, and to whom this host still owes the result."""
    if not isinstance(state, Finished) or not state.hosting or state.settled:
        return []
    owed = (place for seat, place in enumerate(state.room.places) if seat not in state.verdict.signed)
    return [place.name for place in owed if place.remote and not place.connected]


def _doubt_own_network(state: Playing) -> str:
    if any(place.remote and place.connected for place in state.room.places):
        return ""
    return " " + tr("No guest is in reach, so check this computer’s network too.")
