"""Keeping PySide from slowing every import that follows it."""

import sys

import PySide6  # noqa: F401


def leave_sources_unread() -> None:
    """PySide reads and keeps each module's source, in case it asks for a `__feature__`. None of ours does."""
    if features := sys.modules.get("shibokensupport.feature"):
        vars(features)["_mod_uses_pyside"] = lambda _: False
