"""The opponents that the window offers, each with a name and a rung on the ladder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Opponent:
    level: str
    name: str
    """The same in every language, since games and the players' statistics keep it."""


LADDER = (
    Opponent("gentle", "Pipkin"),
    Opponent("easy", "Barnaby"),
    Opponent("casual", "Odile"),
    Opponent("collector", "Zenobia"),
    Opponent("builder", "Isambard"),
    Opponent("blocker", "Grimaud"),
    Opponent("normal", "Casimir"),
    Opponent("hard", "Ottoline"),
    Opponent("champion", "Aurelia"),
)
"""Weakest first."""


def opponent(level: str | None) -> Opponent | None:
    """None for a person, and for a bot that is not on the ladder."""
    return next((each for each in LADDER if each.level == level), None)
