"""Text that people typed, made safe to show in a window or a terminal, or fit to compare."""

import unicodedata

# Controls, surrogates and line breaks; and the marks that would reverse the text after them.
_UNSAFE_KINDS = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_LONGEST_WORD = 200


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with nothing that a terminal would obey."""
    safe = (
        " " if unicodedata.category(character) in _UNSAFE_KINDS else character
        for character in text[: limit * 4]
        if character not in _DIRECTION_MARKS
    )
    return "".join(safe).strip()[:limit].strip()


def western(text: str) -> str:
    """Digits and signs as ASCII, though an Arabic keyboard or a Japanese input method typed them."""
    narrow = unicodedata.normalize("NFKC", text.replace("。", ".").replace("ー", "-"))
    return "".join(str(unicodedata.decimal(character, character)) for character in narrow)


def fold(word: str) -> str:
    """A word without its case, accents, spaces and punctuation: the same for "El Paso" and "el_paso"."""
    letters = unicodedata.normalize("NFKD", word.strip()[:_LONGEST_WORD]).casefold().translate(_PLAIN_LETTERS)
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter)[0] in "LNM" and not "\u0300" <= letter <= "\u036f"
    )


def hyphenated(name: str) -> str:
    """Its folded words, as a command or a file would have them: "big-cities" for "Big Cities"."""
    return "-".join(filter(None, map(fold, name.replace("-", " ").replace("_", " ").split())))
