"""What a table shows that a view of the game does not hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ttr_qt.engine import Cards, Event
from ttr_qt.table.room import Place
from ttr_qt.ui.table.remarks import Remark


@dataclass(frozen=True)
class Scene:
    places: tuple[Place, ...]
    online: bool = True
    acting: tuple[int, ...] | None = None
    """Whose panels are lit, if not those whom the game waits for."""
    remarks: tuple[Remark, ...] = ()
    history: tuple[Event, ...] | None = None
    """For the log, if it must tell less than the onlooker knows."""
    no_hand: str = ""
    """What to say in place of a hand, while there is none to show."""
    hands: Mapping[int, Cards] = field(default_factory=dict)
    """Those that a replay shows on the players' panels."""
    by_name: bool = False
    """Several people look at the one hand, so its owner is not called “you”."""

    @property
    def replayed(self) -> bool:
        """Its onlooker sits in no seat, and so is never called “you”."""
        return bool(self.hands)
