"""Text files as people really save them."""

import codecs

from ttr_qt.errors import BadInput
from ttr_qt.phrases import Phrase

# The UTF-32 marks come first, since one of them begins like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_FALLBACK = "cp1252"


def decode(source: bytes, origin: str) -> str:
    """The text of a file from any common editor, with plain line ends."""
    try:
        text = source.decode(_encoding(source))
    except UnicodeError as error:
        raise BadInput(
            Phrase(
                "Cannot read {path}: it is not a text file, or not Unicode. Save it as UTF-8.", path=origin
            )
        ) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise BadInput(Phrase("Cannot read {path}: it is empty.", path=origin))
    if text.lstrip().startswith("```"):
        raise BadInput(
            Phrase("Cannot read {path}: it is wrapped in lines of ```. Take them out.", path=origin)
        )
    return text


def is_unicode(source: bytes) -> bool:
    """If not, `decode` takes it for Windows-1252, and garbles the letters of any other code page."""
    return _encoding(source) != _FALLBACK


def _encoding(source: bytes) -> str:
    if marked := next((name for mark, name in _MARKS.items() if source.startswith(mark)), None):
        return marked
    if b"\0" in source[:2]:
        return "utf-16-le" if source[0] else "utf-16-be"
    # A file with any UTF-8 letter in it is at worst damaged, and would only be garbled by another reading.
    return "utf-8" if source.isascii() or not source.decode("utf-8", "ignore").isascii() else _FALLBACK
