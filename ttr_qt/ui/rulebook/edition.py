"""The game that the rules are told of."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from ttr_qt.atlas import Map
from ttr_qt.engine import STANDARD, Board, Rules, Terms
from ttr_qt.storage.maps import DEFAULT_MAP, load_map


@runtime_checkable
class Ruled(Protocol):
    """A screen that shows one particular game."""

    def rules_in_force(self) -> tuple[Map, Rules] | None: ...


@dataclass(frozen=True)
class Edition:
    map: Map
    rules: Rules
    general: bool = False
    """Whether it stands for every game, since none is on the screen."""

    @classmethod
    def for_screen(cls, screen: object) -> "Edition":
        if isinstance(screen, Ruled) and (in_force := screen.rules_in_force()):
            game_map, rules = in_force
            return cls(game_map.under(rules), rules)
        return cls(load_map(DEFAULT_MAP), STANDARD, general=True)

    @property
    def board(self) -> Board:
        return self.map.board

    @property
    def terms(self) -> Terms:
        return self.board.terms

    @property
    def has_ferries(self) -> bool:
        return any(route.locomotives for route in self.board.routes)

    @property
    def has_tunnels(self) -> bool:
        return any(route.tunnel for route in self.board.routes)

    @property
    def most_tracks(self) -> int:
        """Between any two cities."""
        return max(map(len, self.board.parallels), default=0)
