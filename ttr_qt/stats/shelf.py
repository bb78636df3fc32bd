"""What players add to the statistics themselves, which nothing could rebuild.

Each item is a small file of its own. So two windows cannot undo each other's work, damage costs one item at
most, and a file that cannot be read is never written over.
"""

import os
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase, phrase_of
from ttr_qt.storage.files import delete_file, read_file, write_file
from ttr_qt.storage.home import home

FORMAT = 1
_SIZE_LIMIT = 1 << 16

T = TypeVar("T")


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class Shelf(Generic[T]):
    def __init__(self, folder: str, shape: type[T]) -> None:
        self._folder, self._shape = folder, shape

    def read(self) -> tuple[dict[str, T], list[Phrase]]:
        """The items by their labels, and what is wrong with each file that was passed over."""
        items, faults, folder = {}, [], self._path("any").parent
        try:
            paths = sorted(folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return {}, []
        except OSError as error:
            return {}, [Phrase("Cannot read {path}: {cause}", path=folder, cause=error.strerror)]
        for path in paths:
            if path.suffix == ".json" and not path.name.startswith("."):
                try:
                    items[path.stem] = self._read(path)
                except BadInput as error:
                    faults.append(phrase_of(error))
        return items, faults

    def put(self, item: T, label: str | None = None) -> str:
        """As a new item, or in place of the one with that label. Gives its label. Raises CannotSave."""
        label = label or os.urandom(8).hex()
        content = msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(item)})
        write_file(self._path(label), msgspec.json.format(content) + b"\n")
        return label

    def remove(self, label: str) -> None:
        """Raises Failure."""
        delete_file(self._path(label))

    def _path(self, label: str) -> Path:
        return home() / "stats" / self._folder / f"{label}.json"

    def _read(self, path: Path) -> T:
        content = read_file(path, _SIZE_LIMIT)
        try:
            text = content.decode("utf-8-sig")
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                raise BadInput(
                    Phrase(
                        "{path} was saved by a newer version of ttr-qt. Update ttr-qt to open it", path=path
                    )
                )
            return msgspec.json.decode(text, type=self._shape)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise BadInput(Phrase("{path} is damaged: {error}", path=path, error=error)) from error
