"""From a host's save back to its table, with the chat, the series and the games before it."""

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ttr_qt.atlas import Map
from ttr_qt.errors import BadInput, Failure
from ttr_qt.phrases import Phrase
from ttr_qt.play.saving import SaveFile
from ttr_qt.record.audit import read_map
from ttr_qt.record.first_release import first_release_map
from ttr_qt.record.formats import FIRST
from ttr_qt.record.ledger import Inconsistent
from ttr_qt.record.packing import Malformed
from ttr_qt.record.record import Record
from ttr_qt.record.save import Door, Secrets
from ttr_qt.record.scribe import Scribe
from ttr_qt.storage.extras import read_extras
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.maps import playable_maps
from ttr_qt.storage.saves import computer_id, read_save
from ttr_qt.table.clocks import Clock
from ttr_qt.table.company import Company
from ttr_qt.table.evening import Standing
from ttr_qt.table.game_stage import GameStage
from ttr_qt.table.host import Host
from ttr_qt.table.room import CHAT_KEPT, ChatLine
from ttr_qt.table.sanity import clean_line


class WhoAreYou(Failure):
    """The save comes from another computer, so whoever opens it may not be the one whose hand it shows."""

    def __init__(self, game: GameStage) -> None:
        super().__init__(Phrase("This game was saved on another computer. Say which player you are"))
        seats = game.match.holders.seats
        self.game_id, self.moves = game.game_id, game.match.game.moves
        self.people = {n: seat.name for n, seat in enumerate(seats) if not seat.bot}
        self.at_host = game.match.local_seats
        """The seats that were played at the computer that saved it."""


@dataclass(frozen=True)
class Reopened:
    host: Host
    files: dict[GameStage, SaveFile]
    saved_here: bool


_ahead: dict[tuple[Record, Secrets], Scribe] = {}


def replay_ahead(path: Path) -> Map | None:
    """Spares the next `reopen` its slowest part, unless the save changes first. Gives the game's map."""
    _ahead.clear()
    with contextlib.suppress(Failure, Inconsistent, Malformed):
        if hosting := (save := read_save(path)).hosting:
            scribe = Scribe.resume(read_map(save.record), save.record, hosting.secrets, os.urandom)
            _ahead[save.record, hosting.secrets] = scribe
            return scribe.map
    return None


def map_for_rematch(game: GameStage) -> Map:
    """A map that was cut down for an older copy gets its ticket sets back."""
    if game.match.ledger.format is FIRST:
        namesakes = (each for _, each, _ in playable_maps() if each.title == game.map.title)
        return next((each for each in namesakes if first_release_map(each) == game.map), game.map)
    return game.map


def reopen(path: Path, clock: Clock, *, player: int | None, unattended: bool) -> Reopened:
    read_save(path)  # A file that is no save is refused before anything is made beside it.
    file = SaveFile(HeldFile(path)) if unattended else SaveFile.for_saved_game(path)
    with contextlib.ExitStack() as undo:
        undo.callback(file.release)
        save = read_save(path)
        if not (hosting := save.hosting):
            if save.finished:
                raise BadInput(Phrase("{path} is finished: there is nothing left to host", path=path))
            raise BadInput(Phrase("{path} is not a host's save", path=path))
        company = Company(hosting.name, computer_id(), os.urandom, clock)
        company.guest_list.door, company.unattended = hosting.door, unattended
        company.spare_key, company.guest_list.leads = hosting.spare_key, hosting.leads
        try:
            game = GameStage.resume(
                company, save.record, hosting, player, _ahead.pop((save.record, hosting.secrets), None)
            )
        except Inconsistent as error:
            raise BadInput(
                Phrase("{path} is damaged or has been altered: {error}", path=path, error=error)
            ) from error
        match, saved_here = game.match, hosting.computer == company.computer
        if match.local_seats and not save.finished:
            if unattended:
                name = game.name_of(match.local_seats[0])
                raise BadInput(
                    Phrase(
                        "{name} plays this game at the host's computer. Open {path} in the window",
                        name=name,
                        path=path,
                    )
                )
            if not saved_here and player is None:
                raise WhoAreYou(game)
        undo.pop_all()
    extras, table = read_extras(game.game_id), Reopened(Host(game), {game: file}, saved_here)
    recall_evening(game)
    if not extras.aids:
        game.set_options(replace(game.match.options, aids=False))
    for earlier in extras.earlier:
        # If it has gone, or is open elsewhere, only a guest who missed its end is the poorer.
        with contextlib.suppress(Failure, Inconsistent):
            _recall_game(table, Path(earlier), hosting.door)
    return table


def recall_evening(game: GameStage) -> None:
    with contextlib.suppress(ValueError):
        lines = read_extras(game.game_id).chat[-CHAT_KEPT:]
        game.company.chat = tuple(clean_line(ChatLine(*line)) for line in lines)
    _recall_series(game)


def _recall_series(game: GameStage) -> None:
    game.series_before = tuple(Standing(*each) for each in read_extras(game.game_id).series)


def _recall_game(table: Reopened, path: Path, door: Door | None) -> None:
    save = read_save(path)
    hosting = save.hosting
    if save.finished and hosting and hosting.door and door and hosting.door.certificate == door.certificate:
        game = GameStage.resume(table.host.company, save.record, hosting)
        table.files[game] = SaveFile(HeldFile(path))
        table.host.earlier.append(game)
        # Written again for nothing, it would pass for the latest game in the list.
        if game.save() == save:
            game.saved(game.save())
        _recall_series(game)
