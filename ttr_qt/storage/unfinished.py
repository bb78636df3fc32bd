"""Maps that are being made, kept as they change. They need not be playable, so a map's file would not do."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from ttr_qt.atlas.blueprint import Blueprint
from ttr_qt.atlas.limits import MAX_FILE_BYTES
from ttr_qt.atlas.sketch import draw
from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase
from ttr_qt.storage.files import read_file
from ttr_qt.storage.home import home
from ttr_qt.storage.locks import HeldFile
from ttr_qt.storage.own_file import UNDECODABLE, OwnFile, format_in

FORMAT = 1


class Origin(msgspec.Struct, frozen=True):
    """One of the user's own maps, as it was when it was opened or last saved."""

    name: str
    source: bytes


class Handiwork(msgspec.Struct, frozen=True):
    blueprint: Blueprint
    origin: Origin | None = None
    format: int = FORMAT


class Unfinished(NamedTuple):
    path: Path
    changed: datetime
    work: Handiwork | None
    """None if it cannot be read."""


def unfinished_maps() -> list[Unfinished]:
    """The latest first."""
    found = []
    with suppress(OSError):
        for path in _folder().glob("*.json"):
            work = None
            with suppress(BadInput):
                work = _read(path)
            with suppress(OSError):
                found.append(
                    Unfinished(path, datetime.fromtimestamp(path.stat().st_mtime).astimezone(), work)
                )
    return sorted(found, key=lambda each: each.changed, reverse=True)


def discard(path: Path) -> None:
    """Raises `InUse` while an editor has it."""
    HeldFile(path).release(remove=True)


class WorkFile(OwnFile[Handiwork]):
    def __init__(self) -> None:
        super().__init__(_folder())

    def take_up(self, path: Path) -> Handiwork:
        """Raises `InUse` while another editor has it, or `BadInput`."""
        held = HeldFile(path)
        try:
            work = _read(path)
            with _as_damage(path):
                draw(work.blueprint.board, work.blueprint.sketch)
        except BadInput:
            held.release()
            raise
        self._held = held
        return work


def _read(path: Path) -> Handiwork:
    content = read_file(path, 8 * MAX_FILE_BYTES)
    try:
        if format_in(content) > FORMAT:
            raise BadInput(Phrase("A later release of ttr-qt made {path}. Update this one.", path=path))
        work = msgspec.json.decode(content, type=Handiwork)
    except UNDECODABLE as error:
        raise BadInput(Phrase("{path} is damaged: {error}", path=path, error=error)) from error
    with _as_damage(path):
        work.blueprint.toml()
    return work


@contextmanager
def _as_damage(path: Path) -> Iterator[None]:
    """A map whose parts do not fit together fails as it is written or drawn."""
    try:
        yield
    except (LookupError, ValueError, ArithmeticError) as error:
        raise BadInput(Phrase("{path} is damaged: {error}", path=path, error=error)) from error


def _folder() -> Path:
    return home() / "editor"
