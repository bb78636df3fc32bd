"""What is marked in the scorer and not yet saved, kept so that a crash loses none of it.

A position file would not do: it has no colours, refuses a name that is half typed, and needs its map's file.
"""

from contextlib import suppress
from pathlib import Path

import msgspec

from ttr_qt.atlas import Map, parse_map
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.position import as_played
from ttr_qt.engine import Holding, Rules
from ttr_qt.engine.rules import MIN_PLAYERS
from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import latest_first, read_file
from ttr_qt.storage.home import home
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.own_file import UNDECODABLE, OwnFile, format_in

FORMAT = 2


class Marks(msgspec.Struct, frozen=True):
    map_name: str
    map_source: bytes
    rules: Rules
    players: dict[str, tuple[str, Holding]]
    """Each colour's name and holding, in the order of the seats."""
    mixed: bool = False
    format: int = FORMAT


class MarksFile(OwnFile[Marks]):
    def __init__(self, colors: tuple[str, ...]) -> None:
        super().__init__(home() / "scorer")
        self._colors = colors
        self._found: HeldFile | None = None

    def find_abandoned(self) -> tuple[Marks, Map] | None:
        """The latest that no scorer holds. A damaged one is set aside, and raises `BadInput` this once."""
        for path in latest_first(self._folder, "*.json"):
            try:
                held = HeldFile(path)
            except Failure:
                continue
            try:
                found = self._read(path) if path.exists() else None
            except (BadInput, *UNDECODABLE) as error:
                aside = path.with_suffix(".damaged")
                with suppress(OSError):
                    path = path.replace(aside)
                held.release()
                raise BadInput(Phrase("{path} is damaged: {error}", path=path, error=error)) from error
            if found is not None:
                self._found = held
                return found
            held.release()
        return None

    def adopt_found(self) -> None:
        self.write(None)
        self._held, self._found = self._found, None

    def release(self) -> None:
        super().release()
        if self._found is not None:
            self._found.release()
            self._found = None

    def _read(self, path: Path) -> tuple[Marks, Map] | None:
        content = read_file(path, 2 * MAX_FILE_BYTES)
        if format_in(content) not in range(1, FORMAT + 1):
            return None  # It is left for the release that wrote it.
        marks = msgspec.json.decode(content, type=Marks)
        game_map = parse_map(marks.map_source)
        if len(marks.players) < MIN_PLAYERS or not set(marks.players) <= set(self._colors):
            raise BadInput(Phrase("no game has these players"))
        if marks.rules.ticket_set not in game_map.board.sets:
            raise BadInput(Phrase("its map has no such ticket set"))
        game_map = as_played(game_map, marks.rules, mixed=marks.mixed)
        board = game_map.board
        for _, holding in marks.players.values():
            for marked, things in (
                (holding.routes, board.routes),
                (holding.stations, board.cities),
                (holding.tickets, board.tickets),
            ):
                if not all(0 <= each < len(things) for each in marked):
                    raise BadInput(Phrase("it marks something that is not on its map"))
        return marks, game_map
