"""The cards that a plan needs, and how long they take to draw."""

from collections.abc import Collection, Sequence
from math import hypot

from ttr_qt.bots.style import Style
from ttr_qt.engine import COLORS, LOCOMOTIVE, View

_WILD = int(LOCOMOTIVE)


class Bill:
    """The price of some routes and of the next `stations` stations."""

    __slots__ = ("actions", "colored", "gray", "locomotives", "style")

    def __init__(
        self, view: View, style: Style, routes: Collection[int], stations: int, reserve: float
    ) -> None:
        """`reserve` cards are added for each tunnel."""
        tracks, built = view.board.routes, len(view.me.stations)
        self.style = style
        self.actions = len(routes) + stations + 0.0
        self.colored = [0.0] * len(COLORS)
        self.gray = [built + 1.0 + each for each in range(stations)]
        self.locomotives = 0
        for route in routes:
            track = tracks[route]
            cards = track.length - track.locomotives + 0.0
            self.locomotives += track.locomotives
            if track.tunnel:
                cards += reserve
                self.actions += 0.15
            if track.color is not None:
                self.colored[track.color] += cards
            elif cards:
                self.gray.append(cards)
        self.gray.sort(reverse=True)

    def draws(self, hand: Sequence[float], scarcity: Sequence[float]) -> float:
        """The turns of drawing still needed. The last few cards of a colour are the slow ones."""
        style = self.style
        spare = [held - need for held, need in zip(hand, self.colored, strict=False)]
        open_choice = 0.0
        for cards in self.gray:
            most = max(spare)
            spare[spare.index(most)] = most - cards
            if most < cards:
                open_choice += cards - most if most > 0 else cards
        lacking = [-count if count < 0 else 0.0 for count in spare]
        wild = hand[_WILD] - self.locomotives
        total = sum(lacking)
        if wild <= 0:
            turns = -wild * style.ferry
        elif wild >= total:
            return 0.0
        else:
            total -= wild
            turns = -style.wild * wild * total / (total + 6)
            while wild > 0:
                most = max(lacking)
                used = min(1.0, wild, most)
                lacking[lacking.index(most)] = most - used
                wild -= used or wild
        spread = hypot(*[count * rare for count, rare in zip(lacking, scarcity, strict=True)])
        return turns + style.card * total + style.lopsided * spread - style.gray * min(open_choice, total)
