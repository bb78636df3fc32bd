"""Who is at the table, and what the host can do about it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ttr_qt.play.hosting import HostSession
from ttr_qt.play.session import Response
from ttr_qt.table.room import Place
from ttr_qt.table.state import AtTable, InGame, Playing, TableState
from ttr_qt.ui.art.colors import player_color_name
from ttr_qt.ui.art.portraits import paint_player
from ttr_qt.ui.at_table.farewell import heirs
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, Sheet, clear, column, plain_tooltip, row
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.drawing import grown
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.kit.painted import Illustration
from ttr_qt.ui.kit.text_size import room_for_rows
from ttr_qt.ui.lobby.invitation import addresses, spaced
from ttr_qt.ui.lobby.options import Courtesies
from ttr_qt.ui.lobby.questions import ask_newcomer, confirm_removal, spare_key_question
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import bot_title, manner_words, seats_named

_LINE_HEIGHT = _PICTURE = 50
_MOST_LINES = 6
_MOST_ASKING = 2

_Offer = tuple[str, str, Callable[[], object], Kind]
"""A button's text, its tip, what it does, and its kind."""


class _Lines(Scroller):
    """As tall as it may be, unless what lies beneath needs the room."""

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())


class WhoIsHere(Sheet):
    def __init__(self, parent: QWidget, visit: Visit, state: AtTable) -> None:
        super().__init__(parent, tr("At the table"), width=1000 if _networked_host(state) else 760)
        self._visit = visit
        self._shown: object = None
        self._lines = column(spacing=0)
        self._scroller = _Lines(self._lines)
        self._invitation = column(spacing=2)
        self._courtesies = Courtesies(state.room.options)
        self._courtesies.setEnabled(state.hosting)
        self._courtesies.changed.connect(
            lambda options: visit.as_host(lambda host: host.set_options(options))
        )
        self._keyholders = Label(pixels=14, tone="soft", wrap=True)
        below = row(spacing=0)
        below.addWidget(self._courtesies, 1)
        below.addLayout(self._invitation, int(_networked_host(state)))
        self.body.addLayout(column(self._scroller, self._keyholders, Divider(), below))
        self._close = self.add_button(tr("Close"), kind="primary")
        visit.changed.connect(self.show_state)
        self.show_state(state)

    def show_state(self, state: TableState) -> None:
        if not isinstance(state, AtTable):
            return
        room = state.room
        self._courtesies.fill(room.options, networked=any(place.remote for place in room.places))
        self._keyholders.setText(_keyholder_words(state))
        self._keyholders.setVisible(bool(self._keyholders.text()))
        shown = (
            self._keyholders.text(),
            room.places,
            room.spectators,
            state.invitation,
            type(state),
            state.online,
            state.evening,
            _taken(state),
        )
        if shown == self._shown:
            return
        self._shown = shown
        if self._scroller.isAncestorOf(self.focusWidget() or self):
            self._close.setFocus()
        clear(self._lines)
        lines = [self._seat_line(state, seat, place) for seat, place in enumerate(room.places)]
        for line in [*lines, *map(self._spectator_line, room.spectators)]:
            holder = QWidget()
            holder.setLayout(line)
            holder.setFixedHeight(_LINE_HEIGHT)
            self._lines.addWidget(holder)
        self._scroller.setMaximumHeight(room_for_rows(self._lines.count(), _MOST_LINES, _LINE_HEIGHT) + 2)
        self._fill_invitation(state)

    def _seat_line(self, state: AtTable, seat: int, place: Place) -> QHBoxLayout:
        words, tone = self._standing(state, seat, place)
        picture = Illustration(
            _PICTURE, _PICTURE, lambda painter, rect: paint_player(painter, grown(rect, -6), place)
        )
        picture.setAccessibleName(player_color_name(place.color))
        picture.setToolTip(plain_tooltip(manner_words(place.bot or "")))
        line = row(picture, 6, spacing=2)
        line.addLayout(_about(place.name, words, tone), 1)
        if state.hosting and isinstance(state, Playing):
            offers = self._for_bot if place.bot else self._for_person
            for text, tip, then, kind in offers(state, seat, place):
                line.addWidget(self._button(text, place.name, tip, then, kind))
        return line

    def _asking(
        self, command: Callable[[HostSession], Response], done: Callable[[], object] | None = None
    ) -> Callable[[], None]:
        return partial(self._visit.as_host, command, done)

    def _for_bot(self, state: Playing, seat: int, place: Place) -> Iterator[_Offer]:
        def give_to(name: str) -> None:
            self._visit.as_host(lambda host: host.seat_spectator(name, seat))

        def take(name: str) -> None:
            self._visit.as_host(lambda host: host.take_seat(seat, name))

        if not state.outlives_host:
            return
        if state.invitation:
            for name in state.invitation.asking[:_MOST_ASKING]:
                tip = tr("This spectator plays on with the bot’s cards and tickets.")
                yield tr("Give it to {name}").format(name=name), tip, partial(give_to, name), "normal"
            tip = tr("Makes a one-time code with which a person takes this seat from their own computer.")
            yield tr("New computer"), tip, self._asking(lambda host: host.hand_over(seat)), "quiet"
        tip = tr("Someone at this computer takes the bot’s place.")
        words = tr("They play on with {bot}’s cards and tickets, at this computer.").format(bot=place.name)
        yield tr("Play it here"), tip, partial(ask_newcomer, self, words, take), "quiet"

    def _for_person(self, state: Playing, seat: int, place: Place) -> Iterator[_Offer]:
        name, taken, asking = place.name, seat in _taken(state), self._asking
        if not (place.remote or taken or state.outlives_host):
            return
        if taken:
            tip = tr("Gives the seat back to the computer that last played it.")
            hand_back = asking(lambda host: host.hand_back(seat), lambda: self._tell_of_return(name))
            yield tr("Hand it back"), tip, hand_back, "normal"
        elif place.stand_in:
            tip = tr("The bot stops, and the game waits for this player.")
            yield tr("Wait for them"), tip, asking(lambda host: host.stand_in(seat, False)), "normal"
        elif not place.connected or seat in state.evening.lingering:
            tip = tr("A bot minds the seat until this player returns.")
            yield tr("Let a bot play"), tip, asking(lambda host: host.stand_in(seat, True)), "normal"
        if seat in heirs(state):
            tip = tr("Moves the table to this player’s computer. You play on as a guest.")
            yield tr("Make host"), tip, partial(self._confirm_new_host, seat, name), "quiet"
        if state.outlives_host and place.remote and not taken and seat not in state.keyholders:
            tip = tr("Lets this player’s computer go on without this one, even alone.")
            yield tr("Give a spare key"), tip, partial(self._confirm_spare_key, seat, name), "quiet"
        if state.invitation:
            tip = tr("Makes a one-time code that moves this seat to another computer.")
            yield tr("New computer"), tip, asking(lambda host: host.hand_over(seat)), "quiet"
        if place.remote:
            tip = tr("This seat is played at this computer until you hand it back.")
            yield tr("Play it here"), tip, partial(self._confirm_taking, seat, name), "quiet"
        if place.remote and not taken:
            tip = tr("Sends this player away from the table.")
            yield (
                tr("Remove", meaning="a person"),
                tip,
                partial(confirm_removal, self, self._visit, name),
                "quiet",
            )

    def _spectator_line(self, name: str) -> QHBoxLayout:
        no_picture = QWidget()
        no_picture.setFixedWidth(_PICTURE)
        line = row(no_picture, 6, spacing=2)
        line.addLayout(_about(name, tr("Watching"), "soft"), 1)
        if (host := self._visit.host) is not None:
            tip = tr("Sends this spectator away, and changes the code.")
            line.addWidget(
                self._button(
                    tr("Remove", meaning="a person"),
                    name,
                    tip,
                    lambda: self._visit.expect(host.remove_spectator(name)),
                    "quiet",
                )
            )
        return line

    def _button(self, text: str, name: str, tip: str, then: Callable[[], object], kind: Kind) -> Button:
        button = Button(text, kind, pixels=13, then=then)
        button.setAccessibleName(f"{name}: {text}")
        button.setToolTip(plain_tooltip(tip))
        return button

    def _standing(self, state: AtTable, seat: int, place: Place) -> tuple[str, Tone]:
        if state.invitation is not None and seat in state.invitation.seat_codes:
            code = spaced(state.invitation.seat_codes[seat])
            return tr("Join from the new computer with {code}").format(code=code), "alert"
        if place.bot:
            return bot_title(place.bot), "soft"
        if not place.taken:
            return tr("Waiting for a player"), "soft"
        if not state.online:
            return tr("Unknown until the host is found again"), "soft"
        if place.stand_in and seat in state.mine:
            return tr("At this computer · a bot is minding the seat"), "soft"
        if place.stand_in and place.connected:
            return tr("Connected · a bot is minding the seat"), "soft"
        if seat in state.mine:
            return tr("At this computer"), "good"
        if not place.remote:
            return tr("At the host’s computer"), "good"
        if seat in _taken(state):
            return tr("Removed · a bot is minding the seat"), "alert"
        if place.stand_in and not place.connected:
            return tr("Away · a bot is minding the seat"), "alert"
        if seat in state.evening.missing and not place.connected:
            return tr("Not back yet"), "alert"
        if seat in state.evening.lingering and isinstance(state, Playing):
            return tr("Connected · not at the board yet"), "alert"
        return (tr("Connected"), "good") if place.connected else (tr("Away"), "alert")

    def _fill_invitation(self, state: AtTable) -> None:
        clear(self._invitation)
        if state.invitation is None or not _networked_host(state):
            return
        code = state.invitation.code
        caption = tr("Others can join to watch") if isinstance(state, InGame) else tr("Others can join")
        by_address = tr("If a guest cannot find the table, its address is")
        no_network = tr("No network (port {port})").format(port=state.invitation.port)
        for label in (
            Label(caption, pixels=14, tone="soft", centered=True),
            Label(spaced(code) if code else tr("Open table"), "heading", 28, tone="accent", centered=True),
            Label(by_address, pixels=14, tone="soft", centered=True, wrap=True),
            *(
                Label(each, "label", centered=True, elide=True)
                for each in (addresses(state.invitation) or [no_network])[:2]
            ),
        ):
            self._invitation.addWidget(label)

    def _confirm_new_host(self, seat: int, name: str) -> None:
        words = tr(
            "The table moves to {name}’s computer, which will hold everyone’s cards. You play on as a guest."
        )
        title, hand = tr("Make {name} the host?"), self._asking(lambda host: host.hand_table(seat))
        Sheet.confirm(self, title.format(name=name), words.format(name=name), tr("Make host"), hand)

    def _confirm_spare_key(self, seat: int, name: str) -> None:
        give = self._asking(lambda host: host.give_spare_key(seat))
        Sheet.confirm(self, *spare_key_question([name]), tr("Give a spare key"), give)

    def _confirm_taking(self, seat: int, name: str) -> None:
        words = tr(
            "{name}’s cards and tickets will be shown at this computer, and their own computer loses the "
            "seat until you hand it back. The check of the finished game will say so."
        )
        title, action = tr("Play this seat here?"), tr("Play it here")
        Sheet.confirm(
            self, title, words.format(name=name), action, self._asking(lambda host: host.take_seat(seat))
        )

    def _tell_of_return(self, name: str) -> None:
        """This sheet may have been closed by the time that the table answers."""
        words = tr("{name} is back as soon as this game is open on their computer. No code is needed.")
        Sheet.tell(self._covered, tr("The seat is handed back"), words.format(name=name))


def _about(name: str, words: str, tone: Tone) -> QVBoxLayout:
    return column(
        None,
        Label(name, "label", 16, elide=True),
        Label(words, pixels=14, tone=tone),
        None,
        spacing=0,
    )


def _networked_host(state: AtTable) -> bool:
    return state.invitation is not None


def _keyholder_words(state: AtTable) -> str:
    if not isinstance(state, InGame) or not state.keyholders or (state.hosting and not state.invitation):
        return ""
    words = tr(
        "The [computer|computers] of {names} could see everyone’s cards. The game itself never shows them.",
        n=len(state.keyholders),
    )
    return words.format(names=seats_named(state.room, state.keyholders))


def _taken(state: AtTable) -> tuple[int, ...]:
    """The guests' seats that the host has taken from them."""
    return (*state.borrowed, *state.removed) if isinstance(state, Playing) else ()
