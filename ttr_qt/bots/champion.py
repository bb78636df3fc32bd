"""The `champion` level."""

from ttr_qt.bots.strategist import Strategist


class Champion(Strategist):
    pass
