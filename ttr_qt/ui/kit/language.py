"""Text in the player's language."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ttr_qt.phrases import english, phrase_of


def tr(text: str, n: int = -1) -> str:
    """With a count, English has its two forms in brackets: `tr("%n [car|cars]", n=3)`."""
    return english(QCoreApplication.translate("", text, None, n), n)


def worded(said: object) -> str:
    """A phrase from below the window, or what carries one: a failure, a notice, a refusal, a hint."""
    return phrase_of(said).worded(tr)


def both(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else tr("{first} and {second}").format(first=parts[0], second=parts[1])


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return both([", ".join(others), last]) if others else last
