"""A position while it is being entered."""

from dataclasses import dataclass, field, replace
from typing import Literal

from msgspec import structs

from ttr_qt.atlas import Map
from ttr_qt.atlas.position import Position, as_played
from ttr_qt.engine import Holding, Rules, score
from ttr_qt.table.room import PLAYER_COLORS, Color
from ttr_qt.ui.art.colors import player_color_name
from ttr_qt.ui.results.outcome import Outcome

Part = Literal["routes", "stations", "tickets"]
PARTS: tuple[Part, ...] = ("routes", "stations", "tickets")


@dataclass(frozen=True)
class Entrant:
    color: Color
    name: str
    holding: Holding = field(default_factory=Holding)

    @classmethod
    def new(cls, color: Color) -> "Entrant":
        return cls(color, str(player_color_name(color)))

    def held(self, part: Part) -> tuple[int, ...]:
        things: tuple[int, ...] = getattr(self.holding, part)
        return things


@dataclass(frozen=True)
class Draft:
    """Each change gives a new draft, which may be impossible."""

    map: Map
    map_name: str
    rules: Rules
    players: tuple[Entrant, ...]
    mixed: bool = False
    """Whether the tickets may be of any set."""

    @classmethod
    def of(cls, position: Position) -> "Draft":
        """A file holds no colours, so a player named after one gets it, and the others what is left."""
        by_name = {
            name.casefold(): color for color in PLAYER_COLORS for name in (color, player_color_name(color))
        }
        wanted = [by_name.get(name.strip().casefold()) for name in position.names]
        spare = [color for color in PLAYER_COLORS if color not in wanted]
        colors = [
            color if color and color not in wanted[:seat] else spare.pop(0)
            for seat, color in enumerate(wanted)
        ]
        players = tuple(map(Entrant, colors, position.names, position.holdings))
        return cls(position.map, position.map_name, position.rules, players, position.mixed)

    @property
    def position(self) -> Position:
        names = [player.name for player in self.players]
        holdings = [player.holding for player in self.players]
        return Position(self.map, self.map_name, self.rules, names, holdings, self.mixed)

    @property
    def outcome(self) -> Outcome:
        position, colors = self.position, [player.color for player in self.players]
        return Outcome(
            self.map, position.names, colors, position.holdings, score(self.map.board, position.holdings)
        )

    @property
    def blank(self) -> bool:
        return all(player.holding == Holding() for player in self.players)

    def player(self, color: Color) -> Entrant | None:
        return next((player for player in self.players if player.color == color), None)

    def owners(self, part: Part, thing: int) -> list[Entrant]:
        return [player for player in self.players if thing in player.held(part)]

    def toggled(self, player: Entrant, part: Part, thing: int) -> "Draft":
        held = player.held(part)
        changed = tuple(each for each in held if each != thing) if thing in held else (*held, thing)
        return self.changing(
            player, replace(player, holding=structs.replace(player.holding, **{part: changed}))
        )

    def changing(self, old: Entrant, new: Entrant) -> "Draft":
        return replace(self, players=tuple(new if player == old else player for player in self.players))

    def adding(self, color: Color) -> "Draft":
        return replace(self, players=(*self.players, Entrant.new(color)))

    def without(self, gone: Entrant) -> "Draft":
        return replace(self, players=tuple(player for player in self.players if player != gone))

    def under(self, rules: Rules, *, mixed: bool) -> "Draft":
        """Each ticket becomes the new set's ticket between the same cities, or goes if there is none."""
        game_map, old = as_played(self.map, rules, mixed=mixed), self.map.board.tickets
        new = {(ticket.a, ticket.b): index for index, ticket in enumerate(game_map.board.tickets)}

        def carried(player: Entrant) -> Entrant:
            pairs = ((old[index].a, old[index].b) for index in player.holding.tickets)
            tickets = tuple(new[pair] for pair in pairs if pair in new)
            return replace(player, holding=structs.replace(player.holding, tickets=tickets))

        return Draft(game_map, self.map_name, rules, tuple(map(carried, self.players)), mixed)

    def tickets_missing_from(self, other: "Draft") -> list[int]:
        """Those held here that the other's set does not have."""
        known = {(ticket.a, ticket.b) for ticket in other.map.board.tickets}
        tickets = self.map.board.tickets
        held = (index for player in self.players for index in player.holding.tickets)
        return [index for index in held if (tickets[index].a, tickets[index].b) not in known]

    def cleared(self) -> "Draft":
        return replace(self, players=tuple(replace(player, holding=Holding()) for player in self.players))
