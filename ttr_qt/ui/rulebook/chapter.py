"""One page of the rules."""

from dataclasses import dataclass

from ttr_qt.ui.rulebook.diagrams import Diagram


@dataclass(frozen=True)
class Chapter:
    title: str
    diagram: Diagram | None
    points: tuple[tuple[str, str], ...]
    """Each has a lead of a word or two, and a sentence or three."""

    @classmethod
    def of(cls, title: str, diagram: Diagram | None, *points: str) -> "Chapter":
        """A colon ends each point's lead. An empty point is one that this game has no use for."""
        halves = (point.partition(":") for point in points if point)
        return cls(title, diagram, tuple((lead.strip(), rest.strip()) for lead, _, rest in halves))
