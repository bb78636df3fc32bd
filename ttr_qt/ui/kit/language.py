"""Text in the player's language."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication


def tr(text: str, n: int = -1) -> str:
    """With a count, English has its two forms in brackets: `tr("%n [car|cars]", n=3)`."""
    # lupdate files a bare `tr` under the empty context.
    words = QCoreApplication.translate("", text, None, n)
    return words if n < 0 else re.sub(r"\[([^][|]*)\|([^][|]*)]", r"\1" if n == 1 else r"\2", words)


def worded(message: object) -> str:
    """Something said below the window."""
    return tr(str(message))


def both(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else tr("{first} and {second}").format(first=parts[0], second=parts[1])


def listed(names: Sequence[str]) -> str:
    *others, last = names
    return both([", ".join(others), last]) if others else last
