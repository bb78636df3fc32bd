"""The words on a board that are not its map's own. A picture is kept under them, and so by its language."""

from typing import NamedTuple

from ttr_qt.ui.kit.language import tr


class Inscriptions(NamedTuple):
    heading: str
    footing: str
    tunnel: str
    ferry: str
    north: str


def inscriptions() -> Inscriptions:
    return Inscriptions(
        tr("A NEW RAILWAY MAP"), tr("showing the principal lines"), tr("Tunnel"), tr("Ferry"), tr("North")
    )
