"""Who is at the table, and what the host can do about it."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ttr_qt.play.session import Response
from ttr_qt.table.room import Place
from ttr_qt.table.state import AtTable, InGame, Playing, TableState
from ttr_qt.ui.kit import Button, Divider, Label, Scroller, Sheet, clear, column, plain_tooltip, row
from ttr_qt.ui.kit.buttons import Kind
from ttr_qt.ui.kit.labels import Tone
from ttr_qt.ui.kit.language import tr
from ttr_qt.ui.lobby.colors import PlayerLocomotive
from ttr_qt.ui.lobby.invitation import addresses, spaced
from ttr_qt.ui.lobby.options import Courtesies
from ttr_qt.ui.visit import Visit
from ttr_qt.ui.words import bot_title

_LINE_HEIGHT = 50
_MOST_LINES = 6


class WhoIsHere(Sheet):
    def __init__(self, parent: QWidget, visit: Visit, state: AtTable) -> None:
        super().__init__(parent, tr("At the table"), width=900 if _networked_host(state) else 560)
        self._visit = visit
        self._shown: object = None
        self._lines = column(spacing=0)
        self._scroller = Scroller(self._lines)
        self._invitation = column(spacing=2)
        self._courtesies = Courtesies(state.room.options)
        self._courtesies.setEnabled(state.hosting)
        if (host := visit.host) is not None:
            self._courtesies.changed.connect(lambda options: visit.expect(host.set_options(options)))
        below = row(spacing=0)
        below.addWidget(self._courtesies, 1)
        below.addLayout(self._invitation, int(_networked_host(state)))
        self.body.addLayout(column(self._scroller, Divider(), below))
        self._close = self.add_button(tr("Close"), kind="primary")
        visit.changed.connect(self.show_state)
        self.show_state(state)

    def show_state(self, state: TableState) -> None:
        if not isinstance(state, AtTable):
            return
        room = state.room
        self._courtesies.fill(room.options, networked=any(place.remote for place in room.places))
        shown = (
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
        self._scroller.setFixedHeight(min(self._lines.count(), _MOST_LINES) * _LINE_HEIGHT + 2)
        self._fill_invitation(state)

    def _seat_line(self, state: AtTable, seat: int, place: Place) -> QHBoxLayout:
        words, tone = self._standing(state, seat, place)
        line = row(PlayerLocomotive(place.color), 6, spacing=2)
        line.addLayout(_about(place.name, words, tone), 1)
        host, name = self._visit.host, place.name
        if host is None or not isinstance(state, Playing) or not (place.remote or seat in state.borrowed):
            return line

        def offer(text: str, tip: str, then: Callable[[], object], kind: Kind = "quiet") -> None:
            line.addWidget(self._button(text, name, tip, then, kind))

        def asking(
            command: Callable[[], Response], done: Callable[[], object] | None = None
        ) -> Callable[[], None]:
            return lambda: self._visit.expect(command(), done)

        if seat in _taken(state):
            tip = tr("Gives the seat back to the computer that last played it.")
            hand_back = asking(lambda: host.hand_back(seat), lambda: self._tell_of_return(name))
            offer(tr("Hand it back"), tip, hand_back, "normal")
        elif place.stand_in:
            tip = tr("The bot stops, and the game waits for this player.")
            offer(tr("Wait for them"), tip, asking(lambda: host.stand_in(seat, False)), "normal")
        elif not place.connected or seat in state.evening.lingering:
            tip = tr("A bot minds the seat until this player returns.")
            offer(tr("Let a bot play"), tip, asking(lambda: host.stand_in(seat, True)), "normal")
        tip = tr("Makes a one-time code that moves this seat to another computer.")
        offer(tr("New computer"), tip, asking(lambda: host.hand_over(seat)))
        if seat not in state.borrowed:
            tip = tr("This seat is played at this computer until you hand it back.")
            offer(tr("Play it here"), tip, lambda: self._confirm_taking(seat, name))
        if seat not in _taken(state):
            tip = tr("Sends this player away from the table.")
            offer(tr("Remove"), tip, lambda: confirm_removal(self, self._visit, name))
        return line

    def _spectator_line(self, name: str) -> QHBoxLayout:
        no_engine = QWidget()
        no_engine.setFixedWidth(PlayerLocomotive.WIDTH)
        line = row(no_engine, 6, spacing=2)
        line.addLayout(_about(name, tr("Watching"), "soft"), 1)
        if (host := self._visit.host) is not None:
            tip = tr("Sends this spectator away, and changes the code.")
            line.addWidget(
                self._button(
                    tr("Remove"),
                    name,
                    tip,
                    lambda: self._visit.expect(host.remove_spectator(name)),
                    "quiet",
                )
            )
        return line

    def _button(self, text: str, name: str, tip: str, then: Callable[[], object], kind: Kind) -> Button:
        button = Button(text, kind, pixels=13)
        button.setAccessibleName(f"{name}: {text}")
        button.setToolTip(plain_tooltip(tip))
        button.clicked.connect(lambda: then())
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

    def _confirm_taking(self, seat: int, name: str) -> None:
        if (host := self._visit.host) is None:
            return
        words = tr(
            "{name}’s cards and tickets will be shown at this computer, and their own computer loses the "
            "seat until you hand it back. The check of the finished game will say so."
        )
        title, action = tr("Play this seat here?"), tr("Play it here")
        Sheet.confirm(
            self, title, words.format(name=name), action, lambda: self._visit.expect(host.take_seat(seat))
        )

    def _tell_of_return(self, name: str) -> None:
        """This sheet may have been closed by the time that the table answers."""
        words = tr("{name} gets back in by choosing this game on their first screen. No code is needed.")
        Sheet.tell(self._covered, tr("The seat is handed back"), words.format(name=name))


def confirm_removal(parent: QWidget, visit: Visit, name: str) -> None:
    def remove() -> None:
        # Found again by name, since seats may have moved while the question was open.
        if visit.host is not None and isinstance(visit.state, AtTable):
            for seat, place in enumerate(visit.state.room.places):
                if place.name == name and place.remote:
                    visit.expect(visit.host.remove(seat))

    words = tr("{name} will lose the seat, and the code to join will change.").format(name=name)
    Sheet.confirm(parent, tr("Remove this player?"), words, tr("Remove"), remove, danger=True)


def _about(name: str, words: str, tone: Tone) -> QVBoxLayout:
    return column(
        None,
        Label(name, "label", 16, elide=True),
        Label(words, pixels=14, tone=tone, elide=True),
        None,
        spacing=0,
    )


def _networked_host(state: AtTable) -> bool:
    return state.hosting and (any(place.remote for place in state.room.places) or bool(_taken(state)))


def _taken(state: AtTable) -> tuple[int, ...]:
    """The guests' seats that the host has taken from them."""
    return (*state.borrowed, *state.removed) if isinstance(state, Playing) else ()
