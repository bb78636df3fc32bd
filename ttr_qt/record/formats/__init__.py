"""All that differs between the formats of a record. The rest of the code is handed a `Format`."""

from msgspec import Struct

from ttr_qt.phrases import Phrase
from ttr_qt.record.entries import Setup
from ttr_qt.record.formats.format import Format
from ttr_qt.record.formats.one import FormatOne
from ttr_qt.record.formats.two import FormatTwo
from ttr_qt.record.packing import Malformed, unpack

FIRST: Format = FormatOne()
"""What the first release can read, and play at a table."""
NEWEST: Format = FormatTwo()

_FORMATS = {each.version: each for each in (FIRST, NEWEST)}


class _Versioned(Struct):
    format: int = FIRST.version


def format_of(setup: bytes) -> Format:
    version = unpack(setup, _Versioned).format
    if version not in _FORMATS:
        raise Malformed(Phrase("no record has format {version}", version=version))
    return _FORMATS[version]


def read_setup(setup: bytes) -> Setup:
    return format_of(setup).read_setup(setup)
