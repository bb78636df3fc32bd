"""What a table, or a seat at one, shows the people at this computer: one immutable type for each stage."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from ttr_qt.atlas import Map
from ttr_qt.engine import Event, View
from ttr_qt.phrases import Phrase, joined
from ttr_qt.record.record import Record
from ttr_qt.record.verdict import Gap, Practice, Verdict
from ttr_qt.system.advice import Obstacle
from ttr_qt.table.evening import Evening
from ttr_qt.table.room import ChatLine, Room
from ttr_qt.table.troubles import Notice

NOT_ON_ONE_COMPUTER = Phrase("Turns can be taken back only if everyone has always played at one computer.")
_DEAL_FEWER = Phrase("Remove a seat, deal fewer tickets, or choose other tickets or another map.")
_NEWER_TICKETS = Phrase(
    "{names} [has|have] an older ttr-qt, which plays only the base tickets with the usual deal and "
    "bonuses. Choose those, or have them update."
)
_NEWER_MAP = Phrase(
    "{names} [has|have] an older ttr-qt, which cannot play this map. Choose another, or have them update."
)


@dataclass(frozen=True)
class Perspective:
    """A seat's view, and every event so far as that seat saw it."""

    view: View
    history: tuple[Event, ...]


@dataclass(frozen=True)
class Invitation:
    """How others reach this table. Only its host has one."""

    port: int
    code: str | None
    """None for an open table."""
    addresses: tuple[str, ...] = ()
    seat_codes: Mapping[int, str] = field(default_factory=dict)
    """One-time codes that hand these seats to a new computer."""
    knocked: tuple[str, ...] = ()
    """Those who knew the code and found no seat, latest last."""
    outdated: tuple[str, ...] = ()
    """Those who knew the code, but whose older copy could not follow what goes on here."""
    obstacle: Obstacle | None = None
    """While it waits for guests and none has got through."""
    asking: tuple[str, ...] = ()
    """The spectators who have asked for a seat in this game."""
    heirs: tuple[int, ...] = ()
    """The seats to which the table can be handed now."""
    lone_guests: tuple[int, ...] = ()
    """The seats of the only guest computer, if it could not go on without this one."""
    spare_key: bool = False
    """Whether such a computer is given the game's secret."""


@dataclass(frozen=True)
class Vacancy:
    """How a guest that has lost its host could go on without it."""

    hosts: tuple[str, ...]
    """The people who played at the host's computer."""
    helpers: tuple[str, ...]
    """The guests at other computers. Without the secret, one of them must be looking for the host too."""
    has_secret: bool
    standing: bool = False
    """The player has chosen to go on, and this computer waits for the others."""

    @property
    def possible(self) -> bool:
        return self.has_secret or bool(self.helpers)


@dataclass(frozen=True, kw_only=True)
class OtherCourse:
    """Another course of a host's game, which its player may choose."""

    hosts: tuple[str, ...]
    guests: tuple[str, ...]
    moves: int
    shared: int
    """The moves that both have."""
    finished: bool
    running: bool
    """If so, choosing it is joining that table. If not, a guest has brought it, and play waits."""
    covers_ours: bool
    """Choosing it loses nothing."""
    joinable: bool
    """False if it is a copy of this very save."""
    declined: bool


class Contact(Enum):
    """How a guest stands with its host. A host's is always UP."""

    UP = auto()
    LOST = auto()
    """It is looking for the host."""
    OTHER_GAME = auto()
    """The table answers, but not with this seat's game. It goes on looking."""
    ENDED = auto()


@dataclass(frozen=True)
class Connecting:
    """A guest that has not yet been shown its table."""

    contact: Contact = Contact.LOST
    hosts: tuple[str, ...] = ()
    """When it returns to a game, the people who played at the host's computer."""
    vacancy: Vacancy | None = None
    choosing: bool = False
    """The host has been found, and is choosing between its course of the game and this guest's."""


@dataclass(frozen=True, kw_only=True)
class AtTable:
    hosting: bool
    room: Room
    map: Map
    mine: tuple[int, ...]
    """The seats that people at this computer play: none for a spectator, several for hot-seat."""
    chat: tuple[ChatLine, ...] = ()
    evening: Evening = field(default_factory=Evening)
    invitation: Invitation | None = None
    contact: Contact = Contact.UP
    save_trouble: Phrase | None = None
    """Why this computer's last save failed. Play is held until one succeeds."""

    @property
    def online(self) -> bool:
        return self.contact is Contact.UP


@dataclass(frozen=True, kw_only=True)
class InLobby(AtTable):
    @property
    def suits_older_copies(self) -> bool:
        return not self.room.options.rules.vary_the_board and self.map.blueprint.in_first_format() is not None

    @property
    def objection(self) -> Phrase | None:
        """Why those who are here cannot play the game that is set, and what the host can do about it."""
        rules, older = self.room.options.rules, self.evening.older
        if short := rules.objection(self.map.board, sum(place.taken for place in self.room.places)):
            return joined(" ", [short, _DEAL_FEWER])
        if not older or self.suits_older_copies:
            return None
        why = _NEWER_TICKETS if self.map.blueprint.in_first_format() else _NEWER_MAP
        return why.given(names=list(older), n=len(older))


@dataclass(frozen=True, kw_only=True)
class InGame(AtTable):
    game_id: bytes
    perspectives: Mapping[int | None, Perspective]
    """One for each of `mine`, and under None the public one, which a lone seated guest lacks."""
    gaps: tuple[Gap, ...] = ()
    """What the audit will list of the game so far."""
    save_path: Path | None = None
    outlives_host: bool = False
    """Whether another computer could host it, and any seat change hands. Not so in a game of format 1."""
    keyholders: tuple[int, ...] = ()
    """The seats whose computers could work out every hand."""
    practice: Practice = field(default_factory=Practice)

    @property
    def any_perspective(self) -> Perspective:
        """For what is the same in all of them."""
        return next(iter(self.perspectives.values()))


@dataclass(frozen=True, kw_only=True)
class Playing(InGame):
    borrowed: tuple[int, ...] = ()
    """For a host: the guests' seats that are played here, and can be handed back."""
    removed: tuple[int, ...] = ()
    """For a host: the seats whose guests it sent away. Bots mind them, and they too can be handed back."""
    vacancy: Vacancy | None = None
    rival: OtherCourse | None = None
    why_no_take_back: Phrase | None = NOT_ON_ONE_COMPUTER

    @property
    def halted(self) -> bool:
        return self.evening.halted or not self.online or self.save_trouble is not None

    @property
    def to_move(self) -> tuple[int, ...]:
        """Those of `mine` whose player is asked for a move now."""
        if self.halted:
            return ()
        playing = (seat for seat in self.mine if not self.room.places[seat].stand_in)
        return tuple(seat for seat in playing if self.perspectives[seat].view.my_move)


@dataclass(frozen=True, kw_only=True)
class Finished(InGame):
    verdict: Verdict
    record: Record | None
    """None only while the host keeps its secret."""
    settled: bool = False
    """Every guest has been shown the end."""
    ending: Notice | None = None
    """Why the contact has ENDED."""


@dataclass(frozen=True)
class Rewind:
    """The host's game lacks something that this guest saw. The guest must accept or leave."""

    from_move: int
    to_move: int
    """The same as `from_move` if only that move's cards are drawn again."""
    other_host: bool = field(default=False, compare=False)
    """The game went on at another computer meanwhile. Otherwise the host resumed an older save."""
    reached: int = field(default=0, compare=False)
    """The move at which the host's game stands."""


@dataclass(frozen=True)
class Closed:
    """The stay at this table ended before the game did."""

    why: Notice
    verdict: Verdict | None = None
    """If the host was caught out."""
    names: tuple[str, ...] = ()


TableState = Connecting | AtTable | Rewind | Closed
"""An `AtTable` is always `InLobby`, `Playing` or `Finished`."""
